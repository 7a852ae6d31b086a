"""Whoever follows the printed tables of the build without soldering gets the toy's circuit."""

import re

from codebreaker_core.config.defaults import PINS
from codebreaker_host.boards.pinouts import HEADER
from codebreaker_host.builders import wiring
from codebreaker_host.builders.breadboard.guide import step_pictures, with_steps

GUIDE = wiring.BREADBOARD_GUIDE.read_text("utf-8")
LINKS = re.findall(r"^\| (.+?) (wire|resistor|capacitor) \| (.+?) \| (.+?) \|", GUIDE, re.MULTILINE)
BUTTONS = re.findall(r"^\| (\w+) button \| (\w+), \w+, \w+ and (\w+) \|", GUIDE, re.MULTILINE)
SHIFTER_ROW = int(re.search(r"\| Level shifter \| e(\d+) to", GUIDE)[1])


def strip(place):
    """The metal under a hole."""
    hole = re.fullmatch(r"([a-j])(\d+)", place)
    return (hole[1] < "f", int(hole[2])) if hole else place


def joined(place):
    found = {strip(place)}
    for _ in LINKS:
        for _, noun, *ends in LINKS:
            if noun == "wire" and found & set(map(strip, ends)):
                found |= set(map(strip, ends))
    return frozenset(found)


def pico(number):
    return joined(f"c{number}" if number <= 20 else f"h{41 - number}")


def gpio(role):
    return pico(HEADER.index(f"GP{PINS[role]}") + 1)


def shifter(pin):
    return joined(f"e{SHIFTER_ROW + pin - 1}" if pin <= 7 else f"f{SHIFTER_ROW + 14 - pin}")


def test_the_guide_and_its_pictures_show_the_default_pins():
    stale = "run python -m codebreaker_host.builders.wiring"
    assert with_steps(GUIDE, PINS) == GUIDE != with_steps(GUIDE, PINS | {"SDA": 0}), stale
    for name, svg in step_pictures(PINS).items():
        assert (wiring.DOCS / name).read_bytes() == svg, stale


def test_each_part_meets_its_pin_and_nothing_is_shorted():
    ground, five_volts, three_volts = pico(3) | pico(38), pico(40), pico(36)
    assert not ground & five_volts and not (ground | five_volts) & three_volts
    for part in ("OLED's GND", "knob's GND", "panel's GND", "piezo's −"):
        assert f"the {part}" in ground
    assert {"the OLED's VCC", "the knob's +"} <= three_volts
    assert "the panel's 5V" in five_volts and shifter(14) == five_volts
    assert all(shifter(pin) <= ground for pin in (1, 4, 5, 7, 9, 10, 12, 13))
    assert all(len(shifter(pin)) == 1 for pin in (3, 6, 8, 11))
    ends = {"SDA": "the OLED's SDA", "SCL": "the OLED's SCL", "KNOB_A": "the knob's CLK"}
    ends |= {"KNOB_B": "the knob's DT", "KNOB_PUSH": "the knob's SW", "LEDS": f"e{SHIFTER_ROW + 1}"}
    assert len(BUTTONS) == 5
    for role, leg, opposite in BUTTONS:
        ends[role] = leg
        assert joined(opposite) <= ground
    for role, end in ends.items():
        assert gpio(role) == joined(end) and len(gpio(role)) == 2


def test_the_resistors_and_the_capacitor_are_where_the_circuit_has_them():
    assert {(value, joined(a), joined(b)) for value, noun, a, b in LINKS if noun != "wire"} == {
        ("10 kΩ", gpio("LEDS"), pico(3)),
        ("330 Ω", shifter(3), joined("the panel's DIN")),
        ("330 Ω", gpio("PIEZO"), joined("the piezo's +")),
        ("1000 µF", pico(40), pico(38)),
    }


def test_no_hole_is_used_twice_and_the_list_has_enough_wires():
    holes = [end for link in LINKS for end in link[2:] if strip(end) != end]
    assert len(holes) == len(set(holes))
    to_parts = [end.startswith("the ") for _, noun, _, end in LINKS if noun == "wire"]
    listed = re.search(r"(\d+) with a pin at each end, and (\d+) with a pin and a socket", GUIDE)
    assert to_parts.count(False) <= int(listed[1]) and to_parts.count(True) <= int(listed[2])
