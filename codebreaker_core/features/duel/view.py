"""A duel's board, with its two halves."""

from ...compat import TYPE_CHECKING
from ...ui.canvas import LAST_LINE
from ...ui.clues import write_pegs, write_rows
from ...ui.grid import COVER
from ..play.view import PlayView

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_COVERED = bytes((COVER,)) * 5


class DuelView(PlayView):
    def share(self, size: "tuple[int, int]", theirs: "Board", code: bytes) -> None:
        """A wide grid has room for both halves, whose rows then fill from the bottom."""
        self.theirs = theirs
        self.flipped = self.peeking = False
        self._code = code
        self._wide = size[0] >= 16
        width, stop = size[0] // (1 + self._wide), size[1] - 2
        top = stop - 3 * len(theirs.history) if self._wide else 0
        theirs.frame(0, width, max(top, 0), stop + (not self._wide))
        if self._wide:
            self.board.frame(size[0] - width, width, max(top - 2, 2), stop)

    def draw_grid(self, grid: "Grid") -> None:
        if self.flipped or self.peeking:
            self._draw_theirs(grid)
        else:
            super().draw_grid(grid)

    def draw_backdrop(self, grid: "Grid") -> None:
        if self._wide:
            self._draw_theirs(grid)
            self.board.draw_pegs(grid, 0, 1, _COVERED[: self.board.pegs])

    def draw_other_half(self, glass: "Glass", title: "Text", help: "Text") -> None:
        glass.centre(0, title)
        if self.peeking:
            write_pegs(glass, self.theirs, 20, 3, self._code)
        else:
            write_rows(glass, self.theirs, 2, 2)
            glass.centre(LAST_LINE, help)

    def _draw_theirs(self, grid: "Grid") -> None:
        theirs = self.theirs
        theirs.draw_rows(grid, theirs.top)
        code = self._code if self.peeking else _COVERED[: theirs.pegs]
        theirs.draw_pegs(grid, grid.height - 1, 1, code)
