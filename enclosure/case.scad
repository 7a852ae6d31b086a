// The Codebreaker case. Open this file to see it whole; the sizes are in sizes.scad.

include <sizes.scad>
include <bought.scad>
include <printed.scad>

part = "all"; // or a name from the catalogue
to_print = false; // turns one part as it lies on a printer's bed

// Name, colour, how far the exploded picture lifts it, and the turn that lays it on a printer's
// bed (none if it is not printed).
catalogue = concat(
    [
        ["front", "#3d4654", 140, [180, 0, 0]],
        ["back", "#6b7686", 0, [0, 0, 0]],
        ["baffle", "#30333a", 66, [180, 0, 0]],
        ["knob", "#f0a030", 158, [180, 0, 0]],
        ["paint", "white", 140, []],
        ["panel", "#e8e4d8", 42, []],
        ["oled", "#14305a", 50, []],
        ["oled_view", "#7fd4ff00", 0, []],
        ["encoder", "silver", 50, []],
        ["pico", "#2e9e5b", 0, []],
        ["usb_plug", "#202020", 0, []],
        ["piezo", "#202020", 0, []],
        ["capacitor", "#2b55b0", 0, []],
        ["shifter", "#c8a060", 0, []],
    ],
    [for (button = buttons) [button[0], button[0] == "CHECK" ? "#3cb060" : "#d8dce2", 140, []]],
    battery ? [
        ["cell", "#b8c4d0", 20, []],
        ["charger", "#2b55b0", 0, []],
        ["charger_plug", "#202020", 0, []],
        ["booster", "#2b55b0", 0, []],
        ["switch", "#c03030", 0, []],
    ] : [],
    desk ? [["left_foot", "#6b7686", 0, [0, 90, 0]], ["right_foot", "#6b7686", 0, [0, 90, 0]]] : [],
    [["diffuser", "#ffffff50", 84, [0, 0, 0]]]
);
echo(catalogue = catalogue, tilt = desk ? tilt : 0);

module shape(name) {
    if (name == "front") front();
    if (name == "back") back();
    if (name == "baffle") baffle();
    if (name == "diffuser") diffuser();
    if (name == "knob") knob();
    if (name == "left_foot") foot(-1);
    if (name == "right_foot") foot(1);
    if (name == "paint") paint();
    if (name == "panel") panel();
    if (name == "oled") oled();
    if (name == "oled_view") oled_view();
    if (name == "encoder") encoder();
    if (name == "pico") pico();
    if (name == "usb_plug") usb_plug();
    if (name == "piezo") piezo();
    if (name == "capacitor") capacitor();
    if (name == "shifter") shifter();
    if (name == "cell") cell();
    if (name == "charger") charger();
    if (name == "charger_plug") charger_plug();
    if (name == "booster") booster();
    if (name == "switch") switch();
    for (button = buttons) if (name == button[0]) button(button[1]);
}

for (entry = catalogue) if (part == "all" || part == entry[0])
    color(entry[1]) rotate(to_print ? entry[3] : [0, 0, 0]) shape(entry[0]);
