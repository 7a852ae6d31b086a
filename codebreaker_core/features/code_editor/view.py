"""A code being set. The grid, which can be seen across a table, does not show it."""

from ...compat import TYPE_CHECKING
from ...ui.clues import write_pegs
from ...ui.glass import TIP_MS
from ...ui.grid import COVER, CURSOR, EMPTY
from ..play.view import PlayView

if TYPE_CHECKING:
    from ...ui.glass import Glass
    from ...ui.grid import Grid


class SecretView(PlayView):
    names_pegs = True

    def draw_grid(self, grid: "Grid") -> None:
        board, editor = self.board, self.editor
        for slot in range(board.pegs):
            ink = COVER if editor.row[slot] else EMPTY
            board.draw_peg(grid, slot, board.size, board.size, ink)
        board.describe_slots(grid, 0, 2 * board.size)
        board.draw_peg(grid, editor.cursor, 0, 1, CURSOR)
        self.draw_palette(grid, 0, False)

    def draw_glass(self, glass: "Glass") -> None:
        self.draw_header(glass)
        glass.centre(2, self.notes[glass.idle // TIP_MS % len(self.notes)])
        write_pegs(glass, self.board, 10, 4, self.editor.row, self.editor.cursor)
        self.draw_last_line(glass)
