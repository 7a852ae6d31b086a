"""A code being set, in its box. The box shuts in a pause, in case the toy has been put down."""

from ...compat import TYPE_CHECKING, const
from ...ui.clues import centre_pegs
from ...ui.glass import TIP_MS
from ...ui.grid import BREATH_MS
from ..play.view import PlayView

if TYPE_CHECKING:
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_OPEN_MS = const(6 * BREATH_MS)


class SecretView(PlayView):
    names_pegs = True

    def draw_grid(self, grid: "Grid") -> None:
        if grid.idle < _OPEN_MS or not max(self.editor.row):
            super().draw_grid(grid)
        else:
            self.board.draw_box(grid, self.board.size - 1, b"")
            self.board.describe_slots(grid, 0, 2 * self.board.size)

    def draw_backdrop(self, grid: "Grid") -> None:
        """The box has no lid, so that pegs can drop in."""
        lid = self.board.size - 1
        self.board.draw_box(grid, lid, self.editor.row)
        grid.block(0, lid, grid.width, 1, 0)

    def draw_glass(self, glass: "Glass") -> None:
        self.draw_header(glass)
        glass.centre(2, self.notes[glass.idle // TIP_MS % len(self.notes)])
        centre_pegs(glass, self.board, 4, self.editor.row, self.editor.cursor)
        self.draw_last_line(glass)
