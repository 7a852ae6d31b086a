"""The patterns with which a builder tests each part."""

from struct import pack_into

from ...compat import TYPE_CHECKING
from ...ui.canvas import WIDTH

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

RED = 1
GREEN = 6
BLUE = 3
TICK = b"\x10\x30\x60\x38\x0e\x03\x01"
DOT = b"\0\0\0\x08\0\0\0"
EVEN_ROWS = b"\x55" * 8
ODD_ROWS = b"\xaa" * 8


def light_all(grid: "Grid", ink: int) -> None:
    grid.block(0, 0, grid.width, grid.height, ink)


def light_in_chain(grid: "Grid", leds: "Sequence[int]", ink: int) -> None:
    """By their places in the chain, while the lights are connected in the plain order."""
    for index in leds:
        grid.rows[index // grid.width][index % grid.width] = ink


def write_checklist(glass: "Glass", names: "Sequence[int]", seen: bytearray) -> None:
    for index in range(len(names)):
        page, x = 4 + index % 3, index // 3 * 60
        pack_into("7s", glass.pages[page], x, TICK if seen[index] else DOT)
        glass.left(x + 10, page, names[index])


def write_on_white(glass: "Glass", text: "Text") -> None:
    glass.centre(2, text)
    for page in range(0, 8, 2):
        glass.invert(0, WIDTH, page)


def draw_side_bars(glass: "Glass") -> None:
    """In the two outer columns of each side."""
    for page in range(2, 6):
        pack_into("2s", glass.pages[page], 0, b"\xff\xff")
        pack_into("2s", glass.pages[page], WIDTH - 2, b"\xff\xff")


def draw_odd_and_even_rows(glass: "Glass") -> None:
    """A block of each. A 128x32 shows only every second row of pixels, and so only one block."""
    for page in range(4, 7):
        for x in range(0, 40, 8):
            pack_into("8s", glass.pages[page], 12 + x, EVEN_ROWS)
            pack_into("8s", glass.pages[page], 76 + x, ODD_ROWS)
