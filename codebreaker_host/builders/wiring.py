"""Draw the wiring and write its tables: `python -m codebreaker_host.builders.wiring`."""

from pathlib import Path

import schemdraw
import schemdraw.elements as elm

from codebreaker_core.config.defaults import PINS
from codebreaker_host.boards.pinouts import HEADER, pin_number

from .breadboard.guide import step_pictures, with_steps

DOCS = Path(__file__).resolve().parents[2] / "docs"
GUIDE = DOCS / "soldering.md"
BREADBOARD_GUIDE = DOCS / "build.md"
PICTURE = DOCS / "images" / "wiring.svg"
EXTRAS = DOCS / "images" / "extras.svg"
TABLE_START, TABLE_END = "<!-- pin table: generated -->", "<!-- end of pin table -->"

Pins = dict[str, int]
Point = tuple[float, float]

RED, ORANGE, GREEN, BLUE, VIOLET = "#c01818", "#b85c00", "#14753a", "#1650b8", "#7a2fb0"
GREY = "#777777"
FONT = "Arial, sans-serif"

# For each role: its name in the picture, its colour there, and what the table says of it.
ROLES = {
    "LEDS": ("LED data", GREEN, "Level shifter pin 2, and through 10 kΩ to ground"),
    "SDA": ("OLED SDA", BLUE, "OLED SDA"),
    "SCL": ("OLED SCL", BLUE, "OLED SCL (or SCK)"),
    "KNOB_A": ("knob A", VIOLET, "Encoder A (CLK): an outer pin of the three"),
    "KNOB_B": ("knob B", VIOLET, "Encoder B (DT): the other outer pin"),
    "KNOB_PUSH": ("knob push", VIOLET, "Encoder switch (SW): one of the two pins opposite"),
    "LEFT": ("LEFT", "black", "◀ button"),
    "RIGHT": ("RIGHT", "black", "▶ button"),
    "PLACE": ("PLACE", "black", "PLACE button"),
    "CHECK": ("CHECK", "black", "CHECK button"),
    "HISTORY": ("HISTORY", "black", "HISTORY button"),
    "PIEZO": ("piezo", "black", "Piezo, through 330 Ω"),
    "PREVIOUS": ("PREVIOUS (no knob)", GREY, 'A button, only with `CODEBREAKER_KNOB = "no"`'),
    "NEXT": ("NEXT (no knob)", GREY, 'A button, only with `CODEBREAKER_KNOB = "no"`'),
}
BUTTONS = ("LEFT", "RIGHT", "PLACE", "CHECK", "HISTORY")


def pin_table(pins: Pins) -> str:
    lines = ["| Pico | Pin | Goes to | Setting |", "|---|---|---|---|"]
    for role in sorted(pins, key=pins.__getitem__):
        gpio = f"GP{pins[role]}"
        lines.append(
            f"| {gpio} | {pin_number(gpio)} | {ROLES[role][2]} | `CODEBREAKER_PIN_{role}` |"
        )
    grounds = ", ".join(str(number) for number, name in enumerate(HEADER, 1) if name == "GND")
    lines += [
        f"| 3V3 | {pin_number('3V3')} | OLED VCC | |",
        f"| VBUS | {pin_number('VBUS')} | 5 V for the panel and the level shifter | |",
        f"| GND | {grounds} | Every ground, and the other side of every button and switch | |",
    ]
    return "\n".join(lines)


def with_table(guide: str, pins: Pins) -> str:
    start, end = guide.index(TABLE_START) + len(TABLE_START), guide.index(TABLE_END)
    return f"{guide[:start]}\n\n{pin_table(pins)}\n\n{guide[end:]}"


class Sheet:
    """The picture. Wires that bear the same pin's name are one wire."""

    def __init__(self, pins: Pins) -> None:
        self.pins = pins
        self.drawing = schemdraw.Drawing(canvas="svg", show=False)
        self.drawing.config(fontsize=11, font=FONT, lw=1.5, bgcolor="white", margin=0.4)
        self.add = self.drawing.add

    def text(self, at: Point, words: str, align: str = "center", colour: str = "black") -> None:
        self.add(elm.Label().at(at).theta(0).label(words, halign=align, ofst=(0, 0), color=colour))

    def wire(self, *points: Point, colour: str = "black") -> None:
        for start, end in zip(points, points[1:], strict=False):
            self.add(elm.Line().endpoints(start, end).color(colour))

    def box(self, left: float, top: float, right: float, bottom: float, title: str = "") -> None:
        self.wire((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
        if title:
            self.text(((left + right) / 2, top + 0.35), title)

    def ground(self, at: Point) -> None:
        self.add(elm.Ground().at(at).theta(0).scale(0.7))

    def part(self, element: elm.Element2Term, start: Point, end: Point, label: str) -> None:
        self.add(element.endpoints(start, end).label(label))

    def source(self, name: str, start: Point, end: Point) -> None:
        """A wire from a role's pin, or from 3V3 or VBUS."""
        pin = f"GP{self.pins[name]}" if name in self.pins else name
        colour = ROLES[name][1] if name in ROLES else {"3V3": ORANGE, "VBUS": RED}[name]
        self.text((start[0] - 0.15, start[1]), f"{pin} (pin {pin_number(pin)})", "right", colour)
        self.wire(start, end, colour=colour)

    def pico(self) -> None:
        uses = {f"GP{gpio}": ROLES[role][:2] for role, gpio in self.pins.items()}
        uses |= {"VBUS": ("5 V", RED), "3V3": ("OLED VCC", ORANGE), "GND": ("ground", GREY)}
        self.box(0, 0, 4.6, -14.7)
        self.box(1.6, 0.6, 3, 0)
        self.text((2.3, 0.3), "USB")
        self.text((2.3, -15.2), "Pico, seen from the chip's side")
        for number, name in enumerate(HEADER, 1):
            left = number <= 20
            x, out, y = (0, -1, -0.7 * number) if left else (4.6, 1, -0.7 * (41 - number))
            words, colour = uses.get(name, ("", GREY))
            inside, outside = ("left", "right") if left else ("right", "left")
            label = f"{number} {name}" if left else f"{name} {number}"
            self.text((x - out * 0.2, y), label, inside, colour)
            if words:
                self.wire((x, y), (x + out * 0.7, y), colour=colour)
                self.text((x + out * 0.85, y), words, outside, colour)

    def leds(self, x: float, y: float) -> None:
        data, ground = y - 2, y - 4.6
        self.source("VBUS", (x, y), (x + 10, y))
        self.source("LEDS", (x, data), (x + 1, data))
        self.part(elm.ResistorIEC(), (x + 0.4, data), (x + 0.4, ground), "10 kΩ")
        self.wire((x + 0.4, ground), (x + 2.7, ground))
        self.add(elm.Dot().at((x + 0.4, data)))
        self.box(x + 1, y - 0.8, x + 4.4, y - 3.6)
        self.wire((x + 2.7, y), (x + 2.7, y - 0.8), colour=RED)
        self.wire((x + 2.7, y - 3.6), (x + 2.7, ground), (x + 10, ground))
        self.text((x + 2.7, y - 1.1), "14")
        self.text((x + 1.15, data), "2", "left")
        self.text((x + 2.7, data), "74AHCT125")
        self.text((x + 4.25, data), "3", "right")
        self.text((x + 2.7, y - 3.3), "1 4 5 7 9 10 12 13")
        self.add(elm.ResistorIEC().endpoints((x + 4.4, data), (x + 7, data)).label("330 Ω"))
        self.wire((x + 7, data), (x + 10, data), colour=GREEN)
        self.wire((x + 9, y), (x + 9, data + 0.2), colour=RED)
        self.add(elm.Arc2(k=0.8).at((x + 9, data + 0.2)).to((x + 9, data - 0.2)).color(RED))
        capacitor = elm.Capacitor(polar=True).endpoints((x + 9, data - 0.2), (x + 9, ground))
        self.add(capacitor.label("1000 µF"))
        self.box(x + 10, y + 0.5, x + 12.4, ground - 0.5, "LED panel")
        for level, name in ((y, "5V"), (data, "DIN"), (ground, "GND")):
            self.text((x + 10.15, level), name, "left")
        for joint in ((x + 2.7, y), (x + 9, y), (x + 9, ground), (x + 2.7, ground)):
            self.add(elm.Dot().at(joint))
        self.ground((x + 2.7, ground))

    def module(self, x: float, y: float, title: str, terminals: dict[str, str]) -> None:
        """A box with a wire to each terminal, and ground last."""
        for index, (terminal, name) in enumerate(terminals.items()):
            self.source(name, (x, y - 0.7 * index), (x + 1, y - 0.7 * index))
            self.text((x + 1.15, y - 0.7 * index), terminal, "left")
        last = y - 0.7 * len(terminals)
        self.wire((x + 1, last), (x + 0.3, last))
        self.ground((x + 0.3, last))
        self.text((x + 1.15, last), "GND", "left")
        self.box(x + 1, y + 0.45, x + 3.4, last - 0.45, title)

    def buttons_and_piezo(self, x: float, y: float) -> None:
        for index, role in enumerate(BUTTONS):
            level = y - 1.1 * index
            self.source(role, (x, level), (x + 0.3, level))
            self.add(elm.Button().endpoints((x + 0.3, level), (x + 2.8, level)))
            self.text((x + 3.05, level), role, "left")
            self.wire((x + 2.8, level), (x + 2.8, level - 1.1))
            self.add(elm.Dot().at((x + 2.8, level)))
        level -= 1.3
        self.wire((x + 2.8, level + 0.2), (x + 2.8, level - 0.4))
        self.source("PIEZO", (x, level), (x + 0.1, level))
        self.add(
            elm.ResistorIEC().endpoints((x + 0.1, level), (x + 1.6, level)).label("330 Ω", "bottom")
        )
        self.add(elm.Crystal().endpoints((x + 1.6, level), (x + 2.8, level)))
        self.add(elm.Dot().at((x + 2.8, level)))
        self.text((x + 3.05, level), "piezo", "left")
        self.ground((x + 2.8, level - 0.4))


def picture(pins: Pins) -> bytes:
    sheet = Sheet(pins)
    sheet.pico()
    sheet.leds(11.8, -0.4)
    sheet.module(11.8, -7.7, "OLED", {"VCC": "3V3", "SDA": "SDA", "SCL": "SCL"})
    encoder = {"A (CLK)": "KNOB_A", "B (DT)": "KNOB_B", "SW": "KNOB_PUSH"}
    sheet.module(11.8, -12.2, "Encoder", encoder)
    sheet.buttons_and_piezo(19.4, -8)
    return sheet.drawing.get_imagedata("svg") + b"\n"


def _battery(sheet: Sheet) -> None:
    sheet.part(elm.BatteryCell(), (0, 0), (0, -3), "cell")
    sheet.text((0.3, -0.9), "+")
    sheet.wire((0, 0), (1.5, 0), colour=RED)
    sheet.wire((0, -3), (1.5, -3))
    sheet.box(1.5, 0.5, 5, -3.5, "Charger, with protection")
    for y, cell, out in ((0, "B+", "OUT+"), (-3, "B−", "OUT−")):
        sheet.text((1.65, y), cell, "left")
        sheet.text((4.85, y), out, "right")
    sheet.text((3.25, -1.5), "TP4056")
    sheet.part(elm.Switch(), (5, 0), (8, 0), "on / off")
    sheet.part(elm.Schottky(), (8, 0), (12, 0), "1N5817")
    sheet.text((12.15, 0), f"VSYS (pin {pin_number('VSYS')})", "left", RED)
    sheet.wire((8, 0), (8, -1.5), (8.8, -1.5), colour=RED)
    sheet.box(8.8, -0.9, 11.4, -2.1)
    sheet.text((10.1, -1.5), "5 V booster")
    sheet.wire((11.4, -1.5), (12, -1.5), colour=RED)
    sheet.text((12.15, -1.5), "panel, shifter", "left", RED)
    sheet.wire((10.1, -2.1), (10.1, -3))
    sheet.wire((5, -3), (12, -3))
    sheet.text((12.15, -3), "every ground", "left")
    for joint in ((8, 0), (10.1, -3)):
        sheet.add(elm.Dot().at(joint))


def _relay(sheet: Sheet) -> None:
    top, ground = -5.5, -12
    transistor = sheet.add(elm.BjtNpn(circle=True).theta(0).at((6, -10)).label("2N2222", "right"))
    x = transistor.collector[0]
    sheet.text((1.85, -10), "PIN_SOLVED", "right")
    sheet.wire((2, -10), (3, -10))
    sheet.part(elm.ResistorIEC(), (3, -10), (6, -10), "1 kΩ")
    sheet.part(elm.ResistorIEC(), (3, -10), (3, ground), "10 kΩ")
    sheet.wire((3, ground), (x, ground), transistor.emitter)
    sheet.ground((x, ground))
    sheet.text((1.85, top), "the panel's 5 V", "right", RED)
    sheet.wire((2, top), (x, top), colour=RED)
    sheet.add(elm.Inductor2().endpoints((x, top), (x, -8.5)).label("5 V relay's coil", "bottom"))
    sheet.part(elm.Diode(), (x - 1.8, -8.5), (x - 1.8, top), "1N4001")
    sheet.wire((x - 1.8, -8.5), (x, -8.5), transistor.collector)
    for joint in ((3, -10), (x, -8.5), (x - 1.8, top), (x, ground)):
        sheet.add(elm.Dot().at(joint))
    sheet.part(elm.Switch(), (11.5, -7), (14.5, -7), "its contacts")
    sheet.text((13, -7.8), "the lock, on a supply of its own")


def extras() -> bytes:
    """The battery, and an escape room's relay."""
    sheet = Sheet({})
    _battery(sheet)
    _relay(sheet)
    return sheet.drawing.get_imagedata("svg") + b"\n"


def main() -> None:
    PICTURE.write_bytes(picture(PINS))
    EXTRAS.write_bytes(extras())
    for name, svg in step_pictures(PINS).items():
        (DOCS / name).write_bytes(svg)
    for guide, filled in ((GUIDE, with_table), (BREADBOARD_GUIDE, with_steps)):
        guide.write_text(filled(guide.read_text("utf-8"), PINS), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
