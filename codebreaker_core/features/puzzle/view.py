"""A chapter of the puzzle book, with the stars of each of its puzzles."""

from struct import pack_into

from ... import words as common
from ...buttons import PLACE
from ...compat import TYPE_CHECKING, const
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.grid import EMPTY, EXACT
from . import words

if TYPE_CHECKING:
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

CHAPTER = 20
# A pile of 0 to 3 blocks for each puzzle, and an arrow under the chosen one.
PILES = (
    b"\0\x80\x80\x80\0",
    b"\xc0\xc0\xc0\xc0\xc0",
    b"\xd8\xd8\xd8\xd8\xd8",
    b"\xdb\xdb\xdb\xdb\xdb",
)
ARROW = b"\x10\x1c\x1e\x1c\x10"
_INKS = (EMPTY, 4, 2, 6)
_ACROSS = const(5)


def draw_chapter(grid: "Grid", stars: bytes, chosen: int) -> None:
    pitch = min(grid.width // _ACROSS, grid.height // 4)
    size = max(pitch - 1, 1)
    left, top = (grid.width - _ACROSS * pitch + 1) // 2, grid.height // 2 - 2 * pitch
    for index in range(CHAPTER):
        ink = EXACT if index == chosen and not grid.blink() else _INKS[stars[index]]
        x, y = left + index % _ACROSS * pitch, top + index // _ACROSS * pitch
        grid.block(x, y, size, size, ink)
        grid.describe_spot(x, y, pitch, pitch, *describe_tap(index - chosen))


def describe_tap(clicks: int) -> "tuple[str, int]":
    """A puzzle is pointed at before it is opened."""
    return ("turn", clicks) if clicks else ("press", PLACE)


def write_chapter(
    glass: "Glass", title: "Text", stars: bytes, chosen: int, name: "Text", total: int
) -> None:
    glass.describe_spot(0, 20, 0, 2, "act", "previous chapter")
    glass.describe_spot(WIDTH - 20, WIDTH, 0, 2, "act", "next chapter")
    glass.describe_spot(0, WIDTH, 4, 4, "press", PLACE)
    glass.left(0, 0, words.TO_THE_LEFT)
    glass.centre(0, title)
    glass.right(WIDTH, 0, common.MORE)
    for index in range(CHAPTER):
        pack_into("5s", glass.pages[2], 4 + 6 * index, PILES[stars[index]])
    pack_into("5s", glass.pages[3], 4 + 6 * chosen, ARROW)
    glass.left(0, 4, name)
    glass.right(WIDTH, 4, common.STARS[stars[chosen]])
    glass.left(0, LAST_LINE, common.PLACE)
    glass.right(WIDTH, LAST_LINE, words.STAR_COUNT, total)
