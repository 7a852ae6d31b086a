"""What only a builder sees: faults, and the tests of each part."""

from struct import pack_into

from .. import words
from ..compat import TYPE_CHECKING
from .canvas import WIDTH
from .clues import DOT, TICK
from .glass import Glass
from .lights import Lights

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..config.defaults import Config
    from ..device import Device
    from .catalogue import Text
    from .grid import Grid

RED = 1
GREEN = 6
BLUE = 3
EVEN_ROWS = b"\x55" * 8
ODD_ROWS = b"\xaa" * 8
_PAGE_LINES = 5
_COLUMNS = 21


def paginate(message: str) -> "list[bytes]":
    """Break it between words, into as many pages as it needs."""
    lines = [b""]
    for word in bytes(min(max(byte, 32), 126) for byte in message.encode()).split():
        if lines[-1] and len(lines[-1]) + len(word) < _COLUMNS:
            lines[-1] += b" " + word
            continue
        if not lines[-1]:
            lines.pop()
        lines += [word[at : at + _COLUMNS] for at in range(0, len(word), _COLUMNS)]
    return [b"\n".join(lines[at : at + _PAGE_LINES]) for at in range(0, len(lines), _PAGE_LINES)]


def write_small(glass: Glass, title: "Text", body: "Text", help: int) -> None:
    glass.centre(0, title)
    glass.small = True
    glass.left(0, 2, body)
    glass.left(0, 7, help)
    glass.small = False


def show_error(config: "Config", device: "Device", error: Exception) -> None:
    page = paginate("%s: %s" % (type(error).__name__, error))[0]
    try:
        glass = Glass(device.oled, bytearray(16))
    except OSError:  # the fault is in the file of words and pictures
        for index, line in enumerate(page.split(b"\n")):
            device.oled.write(index, bytearray(line), 0, len(line))
    else:
        write_small(glass, words.ERROR, page, words.RESTARTING)
        for index, columns in enumerate(glass.pages):
            device.oled.show(index, columns, 0, WIDTH)
    lights = Lights(config, device.pixels)
    lights.configure(0, 0)
    x, y = lights.grid.width // 2 - 1, lights.grid.height // 2 - 4
    lights.grid.block(x, y, 2, 5, RED)  # an exclamation mark
    lights.grid.block(x, y + 6, 2, 2, RED)
    lights.send()


def light_all(grid: "Grid", ink: int) -> None:
    grid.block(0, 0, grid.width, grid.height, ink)


def light_in_chain(grid: "Grid", leds: "Sequence[int]", ink: int) -> None:
    """By their places in the chain, while the lights are connected in the plain order."""
    for index in leds:
        grid.rows[index // grid.width][index % grid.width] = ink


def write_checklist(glass: Glass, names: "Sequence[int]", seen: bytearray) -> None:
    for index in range(len(names)):
        page, x = 4 + index % 3, index // 3 * 60
        pack_into("7s", glass.pages[page], x, TICK if seen[index] else DOT)
        glass.left(x + 10, page, names[index])


def write_on_white(glass: Glass, text: "Text") -> None:
    glass.centre(2, text)
    for page in range(0, 8, 2):
        glass.invert(0, WIDTH, page)


def draw_odd_and_even_rows(glass: Glass) -> None:
    """A block of each. A 128x32 shows only every second row of pixels, and so only one block."""
    for page in range(4, 7):
        for x in range(0, 40, 8):
            pack_into("8s", glass.pages[page], 12 + x, EVEN_ROWS)
            pack_into("8s", glass.pages[page], 76 + x, ODD_ROWS)
