"""A duel's board, with its two halves."""

from ...compat import TYPE_CHECKING, const
from ...ui.canvas import LAST_LINE
from ...ui.clues import centre_pegs, write_rows
from ..play.view import PlayView
from .pawn import draw_pawn, make_room

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_TWO_HALVES = const(24)  # columns


class DuelView(PlayView):
    def share(self, size: "tuple[int, int]", theirs: "Board", code: bytes, side: int) -> None:
        """A grid that is wide enough for both halves and their marks has White's on the left."""
        self.theirs = theirs
        theirs.copyable = False
        self.flipped = self.peeking = False
        self.uncovered = False  # on a toy of one's own, the other half has the code above it
        self._code = code
        self._side = side
        self._wide = size[0] >= _TWO_HALVES
        for board, whose in ((self.board, side), (theirs, 1 - side)):
            if self._wide:
                width = size[0] // 2 - 2
                board.frame(whose * (size[0] - width), width, 0, size[1])
            make_room(board, whose)

    def draw_grid(self, grid: "Grid") -> None:
        theirs = self.theirs
        if self.peeking or self.flipped and self.uncovered:
            theirs.draw_under(grid, self._code)
        elif self.flipped:
            draw_pawn(grid, theirs, 1 - self._side, 0)
            theirs.draw_rows(grid, 2 * theirs.size + 1)
        else:
            super().draw_grid(grid)

    def draw_backdrop(self, grid: "Grid") -> None:
        draw_pawn(grid, self.board, self._side, 0)
        if self._wide:
            self.theirs.draw_rows(grid, 3)

    def draw_other_half(self, glass: "Glass", title: "Text", help: "Text") -> None:
        glass.centre(0, title)
        if self.peeking:
            centre_pegs(glass, self.theirs, 3, self._code)
        else:
            write_rows(glass, self.theirs, 2, 2)
            glass.centre(LAST_LINE, help)
