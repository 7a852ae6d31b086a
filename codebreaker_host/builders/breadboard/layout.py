"""Where everything goes on a full-size breadboard, worked out from the firmware's pins.

The five holes a to e of a row are joined inside the board, and so are f to j, and each rail.
"""

from typing import NamedTuple

from codebreaker_host.boards.pinouts import HEADER, pin_number

Pins = dict[str, int]

ROWS = 63
SHIFTER_ROW = 25  # of its pins 1 and 14
BUTTON_ROWS = {"LEFT": 39, "RIGHT": 44, "PLACE": 49, "CHECK": 54, "HISTORY": 59}
_DATA_ROW, _PIEZO_ROW = 35, 23  # spare rows, where a resistor meets a wire
_UNUSED_INPUTS = (4, 5, 9, 10, 12, 13)
_SIGNAL_COLOURS = ("blue", "yellow", "green", "violet", "orange")


class Hole(NamedTuple):
    """`column` is a letter, or a rail such as "left −"."""

    column: str
    row: int

    def __str__(self) -> str:
        return f"{self.column}{self.row}" if len(self.column) == 1 else f"{self.column} rail"


class Terminal(NamedTuple):
    """A pin or a lead of a part that lies beside the board."""

    part: str
    label: str

    def __str__(self) -> str:
        return f"{self.part}'s {self.label}"


class Link(NamedTuple):
    """`kind` is a wire's colour, or a resistor's or a capacitor's value."""

    kind: str
    start: Hole
    end: Hole | Terminal
    purpose: str


def pico_pin(number: int, inner: bool = False) -> Hole:
    """One of the two holes that the Pico leaves free beside that pin."""
    if number <= len(HEADER) // 2:
        return Hole("b" if inner else "a", number)
    return Hole("i" if inner else "j", len(HEADER) + 1 - number)


def shifter_pin(number: int, columns: str = "aj") -> Hole:
    if number <= 7:
        return Hole(columns[0], SHIFTER_ROW + number - 1)
    return Hole(columns[1], SHIFTER_ROW + 14 - number)


def _grounded(hole: Hole, purpose: str, kind: str = "black") -> Link:
    return Link(kind, hole, Hole("left −" if hole.column < "f" else "right −", hole.row), purpose)


def _from_pico(name: str, kind: str, end: Hole | Terminal, inner: bool = False) -> Link:
    return Link(kind, pico_pin(pin_number(name), inner), end, f"{name}, pin {pin_number(name)}")


def _buttons(gpio: dict[str, str]) -> list[Link]:
    links = []
    for (role, row), colour in zip(BUTTON_ROWS.items(), _SIGNAL_COLOURS, strict=True):
        signal = _from_pico(gpio[role], colour, Hole("a", row))
        # Diagonally opposite legs are the two sides of the switch, whichever way it is turned.
        links += [
            signal._replace(purpose=f"{signal.purpose}: {role}"),
            _grounded(Hole("j", row + 2), f"Ground for {role}"),
        ]
    return links


def _shifter(gpio: dict[str, str]) -> list[Link]:
    return [
        Link("red", shifter_pin(14), Hole("right +", SHIFTER_ROW), "5 V, to its pin 14"),
        _grounded(shifter_pin(7), "Ground, to its pin 7"),
        _grounded(shifter_pin(1), "Its pin 1 switches it on"),
        *(_grounded(shifter_pin(pin), f"Its unused pin {pin}") for pin in _UNUSED_INPUTS),
        _from_pico(gpio["LEDS"], "green", shifter_pin(2, "cj")),
        _grounded(shifter_pin(2), "Keeps the LEDs dark at the start", "10 kΩ"),
    ]


def steps(pins: Pins) -> dict[str, list[Link]]:
    gpio = {role: f"GP{number}" for role, number in pins.items()}
    oled, knob, panel, piezo = "the OLED", "the knob", "the panel", "the piezo"
    return {
        "power": [
            _from_pico("VBUS", "red", Hole("right +", 1)),
            _grounded(pico_pin(3), "GND, pin 3"),
            _grounded(pico_pin(38), "GND, pin 38"),
        ],
        "oled": [
            Link("black", Hole("left −", 4), Terminal(oled, "GND"), "Ground"),
            _from_pico("3V3", "orange", Terminal(oled, "VCC")),
            _from_pico(gpio["SCL"], "yellow", Terminal(oled, "SCL")),
            _from_pico(gpio["SDA"], "blue", Terminal(oled, "SDA")),
        ],
        "knob": [
            _from_pico(gpio["KNOB_A"], "violet", Terminal(knob, "CLK")),
            _from_pico(gpio["KNOB_B"], "green", Terminal(knob, "DT")),
            _from_pico(gpio["KNOB_PUSH"], "blue", Terminal(knob, "SW")),
            _from_pico("3V3", "orange", Terminal(knob, "+"), inner=True),
            Link("black", Hole("left −", 16), Terminal(knob, "GND"), "Ground"),
        ],
        "buttons": _buttons(gpio),
        "shifter": _shifter(gpio),
        "panel": [
            Link("330 Ω", shifter_pin(3, "dj"), Hole("d", _DATA_ROW), "From the shifter's pin 3"),
            Link("1000 µF", Hole("right +", 32), Hole("right −", 32), "Its striped leg goes to −"),
            Link("black", Hole("right −", 37), Terminal(panel, "GND"), "Ground"),
            Link("green", Hole("e", _DATA_ROW), Terminal(panel, "DIN"), "The LEDs' data"),
            Link("red", Hole("right +", 34), Terminal(panel, "5V"), "5 V"),
        ],
        "piezo": [
            _from_pico(gpio["PIEZO"], "330 Ω", Hole("b", _PIEZO_ROW)),
            Link("yellow", Hole("a", _PIEZO_ROW), Terminal(piezo, "+"), "The sound"),
            Link("black", Hole("left −", _PIEZO_ROW + 1), Terminal(piezo, "−"), "Ground"),
        ],
    }


def places() -> str:
    """The table of the parts that stand on the board."""
    last = len(HEADER) // 2
    legs = [shifter_pin(pin, "ef") for pin in (1, 7, 14, 8)]
    lines = [
        "| Part | Goes in | Which way |",
        "|---|---|---|",
        f"| Pico | c1 to c{last}, and h1 to h{last} | Its USB socket at the board's end |",
        "| Level shifter | {} to {}, and {} to {} | Its notch towards the Pico |".format(*legs),
    ]
    for role, row in BUTTON_ROWS.items():
        holes = f"e{row}, e{row + 2}, f{row} and f{row + 2}"
        lines.append(f"| {role} button | {holes} | Across the groove |")
    return "\n".join(lines)


def table(links: list[Link]) -> str:
    lines = ["| Take | From | To | Which is |", "|---|---|---|---|"]
    for link in links:
        noun = {"Ω": "resistor", "F": "capacitor"}.get(link.kind[-1], "wire")
        lines.append(
            f"| {link.kind.capitalize() if noun == 'wire' else link.kind} {noun}"
            f" | {link.start} | {link.end} | {link.purpose} |"
        )
    return "\n".join(lines)
