"""A code being set. The grid, which can be seen across a table, shows no colours."""

from ..compat import TYPE_CHECKING
from .grid import CURSOR, EMPTY, MARK
from .play_view import PlayView

if TYPE_CHECKING:
    from .grid import Grid


class SecretView(PlayView):
    progress = numbered_row = False

    def draw_grid(self, grid: "Grid") -> None:
        left, y = (grid.width - self.rules.pegs) // 2, grid.height // 2
        for slot in range(self.rules.pegs):
            grid.rows[y][left + slot] = MARK if self.editor.row[slot] else EMPTY
        grid.rows[y - 1][left + self.editor.cursor] = CURSOR
