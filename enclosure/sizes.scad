// Every size, in millimetres. docs/enclosure.md says where each came from and which to measure.
// Seen from the front: x runs to the right from the middle, y away from the player, z up from the back.

model = "handheld"; // or "battery" (a handheld with one), "desk", or "kiosk" (with a 2.42-inch OLED)
battery = model == "battery";
large_oled = model == "kiosk";
desk = model == "desk" || large_oled;
assert(desk || battery || model == "handheld", "model must be handheld, battery, desk or kiosk");

// The printer
fit = 0.3; // the gap on each side of anything that drops into place
wall = 2;
font = "DejaVu Sans:style=Bold";

// LED panel
leds = desk ? 16 : 8;
led_pitch = desk ? 10 : 8.125;
panel_side = leds * led_pitch;
panel_thickness = desk ? 0.4 : 1.6;
led = [5, 5, 1.6];
led_capacitor_length = 2;
led_capacitor_height = 0.9;

// OLED module
oled_board = large_oled ? [72, 43, 1.2] : [27.5, 27.8, 1.2];
oled_glass = large_oled ? [62.1, 38.8, 3] : [26.7, 19.26, 1.42]; // the large one has a metal frame
oled_picture = large_oled ? [55.01, 27.49] : [21.74, 10.86];
oled_picture_shift = large_oled ? 2.7 : 2; // from the middle of the board towards the grid
oled_back = 4; // its components, and wires soldered without a header

// Rotary encoder
encoder_body = [12, 12, 6.5];
encoder_pins = [16, 7, 3.5];
encoder_tab = [0.4, 2, 0.8];
encoder_tab_x = 5.8;
bush_diameter = 7;
bush_length = 7;
encoder_nut = [11.5, 2.6]; // diameter and height, with its washer
shaft_diameter = 6;
shaft_across_flat = 4.5;
shaft_length = 20; // from the body
shaft_flat_length = 10;

// Push buttons, each as diameter and length
button_thread = [12, 10];
button_bezel = [17, 3];
button_cap = [12, 5];
button_nut = [17, 3];
button_terminals = [9, 6];

// Raspberry Pi Pico
pico = [51, 21, 1];
pico_holes = [47, 11.4];
pico_hole_diameter = 2.1;
usb_socket = [6, 8, 3];
usb_overhang = 1.3;
usb_plug = [20, 11, 8.5];

// The rest
piezo = [12.2, 6.5];
capacitor = [10, 20];
shifter_board = [23, 18, 9];

// The battery's parts
cell = [34, 52, 10];
cell_swell = 1; // a lithium pouch needs room on every side, and must never be pressed
charger_board = [26, 17, 1.2];
charger_socket = [7.4, 9, 3.3];
charger_plug = [20, 12.5, 7];
booster_board = [18, 12, 6];
switch_body = [12.7, 6.7, 6.4];
switch_lever = [7, 5, 3]; // across its whole travel
switch_pins = [10.5, 6, 1];

// The case
baffle_height = 6;
baffle_wall = 1.2;
diffuser_thickness = 0.4;
knob_diameter = 19;
knob_travel = 1.5;
label_depth = 0.6;
pico_post_height = 3;
tilt = 35; // of the desk model, in degrees from the table

width = max(large_oled ? 212 : desk ? 184 : 96, panel_side + 24);
panel_y = (large_oled ? 50 : desk ? 44 : 74) + panel_side / 2;
length = panel_y + panel_side / 2 + 8;
depth = 26;

oled_at = large_oled ? [0, 26] : desk ? [0, 22] : [0, 53];
aside = large_oled ? 18 : 0; // how far a desk's controls move out for the OLED
knob_at = desk ? [30 + aside, 24] : [32, 55];
piezo_at = battery ? [33, 71] : oled_at;
buttons = desk
    ? [["LEFT", [-74 - aside, 24]], ["RIGHT", [-53 - aside, 24]], ["HISTORY", [-30 - aside, 24]],
       ["PLACE", [53 + aside, 24]], ["CHECK", [74 + aside, 24]]]
    : [["LEFT", [-33, 24]], ["RIGHT", [-11, 24]], ["HISTORY", [-32, 55]],
       ["PLACE", [11, 24]], ["CHECK", [33, 24]]];

// What follows from the above
face_z = depth - wall; // the inside of the face
baffle_z = face_z - diffuser_thickness - baffle_height;
panel_z = baffle_z - panel_thickness;
pico_at = [width / 2 - wall - fit - pico.x / 2, panel_y, wall + pico_post_height];
usb_z = pico_at.z + pico.z + usb_socket.z / 2;
cell_at = [1, 65]; // clear of the buttons' sharp terminals
charger_at = [-width / 2 + wall + fit + charger_board.x / 2, 68];
charger_z = wall + charger_board.z + charger_socket.z / 2;
booster_at = [-8, length - 19];
switch_at = [10, length - wall - fit - switch_body.y / 2];
switch_z = wall + switch_body.z / 2;

$fn = 24;
nudge = 0.01; // how far a cut passes through a surface, so that it leaves no skin

// A box that stands on z, centred in x and y.
module block(size, z = 0) translate([-size.x / 2, -size.y / 2, z]) cube(size);

// A cylinder of [diameter, length] that stands on z.
module rod(size, z = 0) translate([0, 0, z]) cylinder(d = size[0], h = size[1]);

module layer(z, height) translate([0, 0, z]) linear_extrude(height) children();

module lattice(count, pitch)
    for (column = [0 : count - 1], row = [0 : count - 1])
        translate(([column, row] - [1, 1] * (count - 1) / 2) * pitch) children();

module at_pico_holes()
    for (x = [-1, 1], y = [-1, 1])
        translate([pico_at.x + x * pico_holes.x / 2, pico_at.y + y * pico_holes.y / 2]) children();

module shaft_section(gap = 0) offset(delta = gap) intersection() {
    circle(d = shaft_diameter);
    translate([0, shaft_across_flat - shaft_diameter]) square(shaft_diameter, center = true);
}
