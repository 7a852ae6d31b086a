"""The party after a win."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...ui import sound
from ...ui.canvas import BESIDE
from ...ui.short_list import list_in_a_pause
from . import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...compat import Pegs
    from ...shell.description import Description
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

BEAT_MS = 350
_BEATS_A_STAR = const(5)


class Party:
    """Each star makes it longer, louder and thicker."""

    def __init__(self, board: "Board", code: "Pegs", stars: int) -> None:
        self._board = board
        self._code = code
        self._stars = stars
        self._left = stars * _BEATS_A_STAR * BEAT_MS
        self.tune = sound.FANFARE * (stars - 1) + sound.WON

    def advance(self, elapsed: int) -> bool:
        """True if it looks different now."""
        before = self._left
        self._left = max(before - elapsed, 0)
        return (before - 1) // BEAT_MS != (self._left - 1) // BEAT_MS

    def draw_grid(self, grid: "Grid") -> None:
        board = self._board
        if not self._left:
            board.draw_under(grid, self._code)
            return
        beat = (self._left - 1) // BEAT_MS
        width, height = grid.width, grid.height
        reach = (self._stars * _BEATS_A_STAR - beat) * height // 4  # it falls in from the top
        for flake in range(self._stars * (width + height) * 2 // 7):
            y = (flake * flake // 3 + flake - beat) % height
            if y < reach:
                grid.rows[y][(flake * 5 + flake // 7) % width] = flake % 6 + 1
        board.draw_box(grid, (height - board.size) // 2 - 1, self._code)

    def draw_glass(self, glass: "Glass", lines: "Sequence[Text]") -> None:
        if not self._left and list_in_a_pause(glass, self._board, lines[0], lines[1]):
            return
        glass.left(0, 0, words.CUP[(self._left - 1) // BEAT_MS & 1])
        glass.left(0, 4, common.STARS[self._stars])
        for line in range(len(lines)):
            glass.left(BESIDE, 2 * line, lines[line])

    def describe(self, description: "Description") -> None:
        description.say(common.STARS[self._stars])
        description.show(self._board, self._code)
