"""What only a builder sees: faults, and the tests of each part."""

from .. import words
from ..compat import TYPE_CHECKING
from .glass import COLUMNS, HELP, Glass
from .lights import Lights

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..config.defaults import Config
    from ..device import Device
    from .catalogue import Text
    from .grid import Grid

RED, GREEN = 1, 6
BLUE = 3
_PAGE_LINES = 6


def paginate(message: str) -> "list[bytes]":
    """Break it between words, into as many pages as it needs."""
    lines = [b""]
    for word in bytes(min(byte, 126) for byte in message.encode()).split():
        if lines[-1] and len(lines[-1]) + len(word) < COLUMNS:
            lines[-1] += b" " + word
            continue
        if not lines[-1]:
            lines.pop()
        lines += [word[at : at + COLUMNS] for at in range(0, len(word), COLUMNS)]
    return [b"\n".join(lines[at : at + _PAGE_LINES]) for at in range(0, len(lines), _PAGE_LINES)]


def show_error(config: "Config", device: "Device", error: Exception) -> None:
    glass = Glass(device.oled, bytearray(16))
    glass.title(words.ERROR)
    page = paginate("%s: %s" % (type(error).__name__, error))[0]
    glass.line(2, b"\n".join(page.split(b"\n")[:4]))
    glass.line(HELP, words.RESTARTING)
    for line in range(8):
        device.oled.write(line, glass.lines[line], 0, COLUMNS)
    lights = Lights(config, device.pixels)
    lights.configure(0, 0)
    draw_alarm(lights.grid)
    lights.send()


def draw_alarm(grid: "Grid") -> None:
    grid.badge(b"\x18\x18\x18\x18\x18\x00\x18\x18", RED)


def draw_letter_f(grid: "Grid") -> None:
    grid.badge(b"\x7e\x40\x40\x7c\x40\x40\x40\x40", RED)


def light_all(grid: "Grid", ink: int) -> None:
    for row in grid.rows:
        row[:] = bytes((ink,)) * grid.width


def light_in_chain(grid: "Grid", leds: "Sequence[int]", ink: int) -> None:
    """By their places in the chain, while the lights are connected in the plain order."""
    for index in leds:
        grid.rows[index // grid.width][index % grid.width] = ink


def write_checklist(glass: Glass, names: "Sequence[int]", seen: bytearray, note: "Text") -> None:
    for index in range(len(names)):
        line, column = 1 + index % 3, index // 3 * 9
        glass.put(line, column, b"$" if seen[index] else b"\2")
        glass.put(line, column + 2, names[index])
    glass.line(5, note)


def write_on_white(glass: Glass, text: "Text") -> None:
    glass.put(3, 2, text)
    for line in range(8):
        glass.invert(line, 0, COLUMNS)


def draw_odd_and_even_rows(glass: Glass) -> None:
    """A block of each. A 128x32 shows only every second row of pixels, and so only one block."""
    for line in range(2, 6):
        glass.put(line, 2, b"\6" * 7)
        glass.put(line, 12, b"_" * 7)
