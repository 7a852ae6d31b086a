// The pieces that are printed, each where it sits in the case. Include sizes.scad first.

corner = 6; // the radius of a corner, and how far in its screw is
fence = 1.2;
foot_width = 10;
foot_x = width / 2 - 18; // under the outer buttons, so that a press cannot tip the stand
foot_tabs = [0.2, 0.7] * length;

module at_screws()
    for (x = [-1, 1], y = [corner, length - corner])
        translate([x * (width / 2 - corner), y]) children();

module outline() hull() at_screws() circle(corner);

module fence_round(size) difference() {
    square([size.x, size.y] + [2, 2] * (fit + fence), center = true);
    square([size.x, size.y] + [2, 2] * fit, center = true);
}

module label(name)
    if (name == "LEFT" || name == "RIGHT")
        rotate(name == "LEFT" ? 180 : 0) polygon([[3, 0], [-3, 2.6], [-3, -2.6]]);
    else
        text(name, size = 3.2, font = font, halign = "center", valign = "center", $fn = 8);

module labels() {
    for (button = buttons) translate(button[1] - [0, button_bezel[0] / 2 + 4.5]) label(button[0]);
    translate(knob_at - [0, button_bezel[0] / 2 + 4.5]) label("COLOUR");
}

module paint() layer(depth - label_depth + 0.1, label_depth - 0.1) offset(delta = -0.03) labels();

module face_holes() {
    translate([0, panel_y]) square(panel_side - 2 * baffle_wall, center = true);
    // The margin allows for the angle of view, and for glass that is glued on askew.
    translate(oled_at + [0, oled_picture_shift]) square(oled_picture + [3.4, 3.4], center = true);
    translate(knob_at) circle(d = bush_diameter + 2 * fit);
    for (button = buttons) translate(button[1]) circle(d = button_thread[0] + 2 * fit);
}

module front() difference() {
    union() {
        layer(face_z, wall) difference() { outline(); face_holes(); }
        layer(wall, face_z - wall) difference() {
            union() {
                difference() { outline(); offset(delta = -wall) outline(); }
                at_screws() circle(corner - wall + 0.2);
            }
            at_screws() circle(d = 2.5, $fn = 12);
        }
        layer(panel_z, face_z - panel_z)
            translate([0, panel_y]) fence_round([panel_side, panel_side]);
        layer(face_z - 3, 3) translate(oled_at) fence_round(oled_board);
    }
    layer(depth - label_depth, 1) labels();
    translate(knob_at + [encoder_tab_x, 0]) block(encoder_tab + [2, 2, 1] * fit, face_z - nudge);
    // Open towards the back, so that the Pico's socket slides in as the case is closed.
    translate([width / 2, panel_y])
        block([2 * wall + 1, usb_plug.y + 1, usb_z + usb_plug.z / 2 + 0.5]);
    if (battery) {
        translate([-width / 2, charger_at.y])
            block([2 * wall + 1, charger_plug.y + 1, charger_z + charger_plug.z / 2 + 0.5]);
        translate([switch_at.x, length])
            block([switch_lever.x + 1, 2 * wall + 1, switch_z + switch_lever.z / 2 + 0.5]);
    }
}

// Fences that stop short of the case's wall, which holds the charger and the switch on that side.
module battery_bay() intersection() {
    union() {
        layer(wall, cell.z) translate(cell_at) fence_round(cell + [2, 2, 0] * cell_swell);
        layer(wall, charger_board.z + 1) translate(charger_at) fence_round(charger_board);
        layer(wall, 2) translate(booster_at) fence_round(booster_board);
        layer(wall, (switch_body.z - switch_pins.z) / 2 - fit)
            translate(switch_at) fence_round(switch_body);
    }
    layer(0, depth) offset(delta = -wall - fit) outline();
}

module back() difference() {
    union() {
        if (battery) battery_bay();
        layer(0, wall) difference() {
            outline();
            translate(piezo_at) lattice(2, 3) circle(d = 2, $fn = 12);
            if (desk) for (x = [-foot_x, foot_x], y = foot_tabs)
                translate([x, y]) square(foot_width + fit, center = true);
        }
        // Pillars press the panel against the baffle. A flexible panel needs many.
        layer(wall, panel_z - wall) translate([0, panel_y])
            lattice(desk ? 4 : 2, (desk ? 4 : 6) * led_pitch) circle(d = 6, $fn = 8);
        layer(wall, pico_post_height) at_pico_holes() circle(d = 3.8, $fn = 12);
        layer(wall, 3) translate(piezo_at) difference() {
            circle(d = piezo[0] + 2 * (fit + fence));
            circle(d = piezo[0] + 2 * fit);
        }
    }
    // The plug's body reaches below the top of the back.
    if (battery) translate([-width / 2, charger_at.y])
        block([2 * (wall + fit - usb_overhang) + fit, charger_plug.y + 1, depth], 1);
    at_pico_holes() rod([1.7, wall + pico_post_height], 0.8, $fn = 8);
    at_screws() {
        rod([3.4, wall + 2], -1);
        translate([0, 0, -nudge]) cylinder(d1 = 6.2, d2 = 3, h = 1.6);
    }
}

// The walls stop short of the panel to clear its capacitors, but end below the top of the LEDs,
// where the light comes out. They stand on feet where they cross.
module baffle() translate([0, panel_y]) {
    lift = led_capacitor_height + 0.2;
    inside = panel_side - 2 * baffle_wall;
    assert(lift < led.z, "the baffle would leave a gap above the LEDs");
    layer(baffle_z + lift, baffle_height - lift) difference() {
        square(panel_side, center = true);
        intersection() {
            square(inside, center = true);
            lattice(leds, led_pitch) square(led_pitch - baffle_wall, center = true);
        }
    }
    layer(baffle_z, lift) lattice(leds - 1, led_pitch) square(baffle_wall, center = true);
}

module diffuser()
    translate([0, panel_y])
        block([panel_side, panel_side, diffuser_thickness], face_z - diffuser_thickness);

module knob() translate(knob_at) difference() {
    bottom = depth + knob_travel;
    tip = face_z + shaft_length;
    grip = 0.1; // tighter than `fit`: friction alone holds the knob
    layer(bottom, tip + wall - bottom) difference() {
        circle(d = knob_diameter);
        for (turn = [0 : 30 : 359]) rotate(turn) translate([knob_diameter / 2, 0])
            circle(1, $fn = 8);
    }
    rod([encoder_nut[0] + 2, bush_length + knob_travel], face_z);
    rod([shaft_diameter + 2 * grip, shaft_length - shaft_flat_length + 0.5], face_z);
    layer(face_z, shaft_length) shaft_section(grip);
}

// A wedge, drawn from the side. Its lip takes the weight, and its tabs go into the back.
module foot(side) translate([side * foot_x - foot_width / 2, 0]) rotate([90, 0, 90])
    linear_extrude(foot_width) {
        reach = 0.75 * length;
        lip = 6;
        toe = [-lip, -lip];
        heel = toe + (reach + 30) * cos(tilt) * [cos(tilt), -sin(tilt)];
        wedge = [toe, [-lip, 0], [reach, 0], heel];
        difference() { polygon(wedge); offset(delta = -10) polygon(wedge); }
        polygon([toe, [-lip, 12], [-fit, 12], [-fit, -lip]]);
        for (y = foot_tabs) translate([y - foot_width / 2, -1]) square([foot_width, 1 + wall]);
    }
