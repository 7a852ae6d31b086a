"""The lesson, which a child who cannot read can follow: it shows each move, and each mark."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.options import MARKS, THEME
from ...ui.board import ABSENT
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.grid import BLINK_MS, EMPTY
from ..play.view import PlayView
from . import words

if TYPE_CHECKING:
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_SHUFFLES = (b"\3\1\4", b"\2\4\1", b"\4\3\2", b"\1\2\4")


class LessonView(PlayView):
    """The peg to place blinks in its slot. Or else it points at the peg that earned a mark."""

    target = code = b""
    pointed = -1  # a slot of the played row
    hiding = False  # the code is being hidden, before the first step

    def draw_grid(self, grid: "Grid") -> None:
        board, size = self.board, self.board.size
        slot = self.editor.cursor
        if self.hiding:
            frame = grid.idle // BLINK_MS
            board.draw_box(grid, size, _SHUFFLES[frame] if frame < len(_SHUFFLES) else b"")
        elif self.pointed >= 0:
            self._draw_pointed(grid)
        else:
            super().draw_grid(grid)
            if not self.editor.row[slot]:
                board.draw_peg(grid, slot, size, size, self.target[slot] if grid.blink() else EMPTY)

    def _draw_pointed(self, grid: "Grid") -> None:
        """The code over the row. Every other breath, only the pegs that earn the mark are lit."""
        board, size = self.board, self.board.size
        guess, y = board.history[-1][0], board.draw_box(grid, 0, self.code) + 1
        board.draw_rows(grid, y)
        for slot in range(board.pegs):
            if slot != self.pointed and grid.breath():
                board.draw_peg(grid, slot, y, size + 1, 0)
            elif slot > self.pointed:  # its mark is still to be explained
                board.draw_peg(grid, slot, y + size, 1, 0)
            if grid.breath() and self.code[slot] != guess[self.pointed]:
                board.draw_peg(grid, slot, 1, size, 0)

    def draw_hidden(self, glass: "Glass") -> None:
        self.draw_header(glass)
        glass.left(20, 2, words.HIDDEN)
        glass.centre(LAST_LINE, self.notes[0])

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
