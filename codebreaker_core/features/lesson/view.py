"""The lesson, which a child who cannot read can follow: it shows each move, and each mark."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.options import MARKS, THEME
from ...ui.board import ABSENT
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.grid import BLINK_MS, GHOST
from ..play.view import PlayView
from . import words

if TYPE_CHECKING:
    from ...ui.glass import Glass
    from ...ui.grid import Grid


class LessonView(PlayView):
    """It shows the row to make as ghosts, or else points at the peg that earned a mark."""

    target = code = b""
    pointed = -1  # a slot of the played row

    def draw_grid(self, grid: "Grid") -> None:
        board, size = self.board, self.board.size
        if self.pointed < 0:
            super().draw_grid(grid)
            for slot in range(board.pegs):
                if not self.editor.row[slot]:
                    board.draw_peg(grid, slot, size, size, GHOST + self.target[slot])
            return
        guess, y = board.history[-1][0], 2 + size
        board.draw_rows(grid, y)
        for slot in range(board.pegs):
            matched = self.code[slot] == guess[self.pointed]
            board.draw_peg(grid, slot, 1, size, self.code[slot] + (0 if matched else GHOST))
            if slot != self.pointed or grid.idle // BLINK_MS & 1:
                board.draw_peg(grid, slot, y, size, GHOST + guess[slot])
            if slot != self.pointed:
                grid.block(board.marks_x + slot, y, 1, size, 0)

    def draw_move(self, glass: "Glass", frames: "tuple[int, int]", caption: int) -> None:
        self.draw_header(glass)
        glass.left(0, 2, frames[glass.idle // BLINK_MS & 1])
        colour = common.COLOURS[glass.options[THEME]][self.target[self.editor.cursor]]
        glass.paragraph(54, 2, caption, colour)

    def draw_mark(self, glass: "Glass", meaning: int, diagram: int, go_on: int) -> None:
        mark = self.board.marks(0)[self.pointed]
        glass.describe_spot(0, WIDTH, 0, 8, "act", "next")
        glass.centre(0, meaning)
        large = (
            words.LARGE_CROSS if mark == ABSENT else common.LARGE_MARKS[glass.options[MARKS]][mark]
        )
        glass.left(14, 2, diagram)
        glass.left(98, 3, large)
        glass.invert(0, glass.left(2, LAST_LINE, go_on) + 2, LAST_LINE)
