"""A kiosk that nobody is playing."""

from ...compat import TYPE_CHECKING, const
from ...ui.canvas import BESIDE, WIDTH
from . import words

if TYPE_CHECKING:
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

FRAME_MS = 500
_RAINBOW = b"\1\4\2\6\3\5"
_WANDER = const(7)


class AttractView:
    def __init__(self, size: "tuple[int, int]") -> None:
        # A third of the LEDs stay dark, which keeps a large panel within 500 mA.
        band = min(size) // 8
        self._stripes = b"".join([bytes((ink,)) * 2 * band + bytes(band) for ink in _RAINBOW])

    def draw_rainbow(self, grid: "Grid") -> None:
        stripes, length = self._stripes, len(self._stripes)
        for y in range(grid.height):
            cells, start = grid.rows[y], y - grid.idle // FRAME_MS
            for x in range(grid.width):
                cells[x] = stripes[(start + x) % length]

    def draw_invitation(self, grid: "Grid") -> None:
        """A finger presses a button, with the rainbow on whatever the picture leaves."""
        self.draw_rainbow(grid)
        side = min(grid.width, grid.height) // 8 * 8
        grid.block((grid.width - side) // 2, (grid.height - side) // 2, side, side, 0)
        grid.picture(words.PRESSING[grid.idle // FRAME_MS & 1])

    def draw_glass(self, glass: "Glass", call: int, top: "Text", under: "Text", moves: int) -> None:
        """The halves change places and wander, since pixels that stay lit burn in."""
        page, x = moves % 2 * 4, moves * 3 % _WANDER
        glass.left(x, page, words.SMALL_PRESSING[glass.idle // FRAME_MS & 1])
        glass.paragraph(x + BESIDE, page, call)
        # A long line has little room to wander, so now and then it rests.
        for line in range(2 if moves % _WANDER < _WANDER - 1 else 0):
            room = WIDTH - glass.spell(under if line else top)
            glass.put(room * x // _WANDER, 4 - page + 2 * line)
