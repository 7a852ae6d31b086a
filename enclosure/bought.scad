// The parts that are bought, each where it sits in the case. Include sizes.scad first.

module panel() translate([0, panel_y]) {
    block([panel_side, panel_side, panel_thickness], panel_z);
    layer(baffle_z - nudge, led.z) lattice(leds, led_pitch) square([led.x, led.y], center = true);
    // Makers put a capacitor on any side of an LED: strips stand for the worst, under the walls.
    layer(baffle_z - nudge, led_capacitor_height) for (turn = [0, 90], line = [0 : leds - 1])
        rotate(turn) translate([0, (line - (leds - 1) / 2) * led_pitch])
            square([(leds - 1) * led_pitch, led_capacitor_length], center = true);
}

module oled() translate(oled_at) {
    block(oled_glass, face_z - oled_glass.z);
    block(oled_board + [0, 0, oled_back], face_z - oled_glass.z - oled_board.z - oled_back);
}

// No part, but what a player must see: the picture, from up to 30 degrees off straight.
module oled_view() translate(oled_at + [0, oled_picture_shift]) hull() {
    spread = 2 * wall * tan(30);
    block([oled_picture.x, oled_picture.y, nudge], face_z);
    block([oled_picture.x + spread, oled_picture.y + spread, nudge], depth);
}

module encoder() translate(knob_at) {
    block(encoder_body, face_z - encoder_body.z);
    block(encoder_pins + [0, 0, 1], face_z - encoder_body.z - encoder_pins.z);
    translate([encoder_tab_x - nudge, 0]) block(encoder_tab, face_z - nudge);
    rod([bush_diameter, bush_length + 1], face_z - 1);
    rod(encoder_nut, depth);
    rod([shaft_diameter, shaft_length - shaft_flat_length], face_z);
    layer(face_z, shaft_length) shaft_section(-nudge);
}

module button(at) translate(at) {
    rod(button_bezel, depth);
    rod(button_cap + [0, 1], depth + button_bezel[1] - 1);
    rod(button_thread + [0, 1], depth - button_thread[1]);
    rod(button_nut, face_z - button_nut[1]);
    rod(button_terminals + [0, 1], depth - button_thread[1] - button_terminals[1]);
}

module pico() {
    difference() {
        translate(pico_at) block(pico);
        at_pico_holes() rod([pico_hole_diameter, depth]);
    }
    translate(pico_at + [pico.x / 2 + usb_overhang - usb_socket.x / 2, 0, pico.z - nudge])
        block(usb_socket);
}

module usb_plug()
    translate([pico_at.x + pico.x / 2 + usb_overhang + usb_plug.x / 2, panel_y])
        block(usb_plug, usb_z - usb_plug.z / 2);

module piezo() translate(piezo_at) rod(piezo, wall);

shifter_x = pico_at.x - pico.x / 2 - 2 - shifter_board.x / 2;

module shifter() translate([shifter_x, panel_y]) block(shifter_board, wall);

module capacitor() translate([shifter_x - shifter_board.x / 2 - 2, panel_y, wall])
    translate([-1, 0, 1] * capacitor[0] / 2) rotate([90, 0, 0]) rod(capacitor, -capacitor[1] / 2);

module cell() translate(cell_at) block(cell + [2, 2, 1] * cell_swell, wall);

module charger() translate(charger_at) {
    block(charger_board, wall);
    translate([(charger_socket.x - charger_board.x) / 2 - usb_overhang, 0])
        block(charger_socket, wall + charger_board.z - nudge);
}

module charger_plug()
    translate(charger_at - [(charger_board.x + charger_plug.x) / 2 + usb_overhang, 0])
        block(charger_plug, charger_z - charger_plug.z / 2);

module booster() translate(booster_at) block(booster_board, wall);

module switch() translate(switch_at) {
    block(switch_body, wall);
    translate([0, (switch_body.y + switch_lever.y) / 2 - nudge])
        block(switch_lever, switch_z - switch_lever.z / 2);
    translate([0, -(switch_body.y + switch_pins.y) / 2 + nudge])
        block(switch_pins, switch_z - switch_pins.z / 2);
}
