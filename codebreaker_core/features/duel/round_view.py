"""What both players of a duel see between turns: White above, and Black below."""

from ...compat import TYPE_CHECKING
from ...ui.clues import draw_large, write_marks, write_pegs
from ...ui.glass import TIP_MS
from . import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from .half import Half


class RoundView:
    def __init__(self, size: "tuple[int, int]", halves: "Sequence[Half]") -> None:
        self._boards = [half.board(size, -1) for half in halves]  # each side's last guess, or none
        white, black = self._boards
        self._tops = size[1] // 2 - 4 * white.size, size[1] // 2 + 2 - black.size

    def draw_rows(self, grid: "Grid") -> None:
        for side in range(2):
            self._boards[side].draw_rows(grid, self._tops[side] + 1)

    def draw_codes(self, grid: "Grid", codes: "Sequence[bytes]") -> None:
        for side in range(2):
            board = self._boards[1 - side]  # whose rows are as long as this code
            board.draw_box(grid, self._tops[side], codes[side])

    def draw_clues(self, glass: "Glass") -> None:
        for side in range(2):
            glass.left(0, 3 * side, words.SIDES[side])
            board = self._boards[side]
            if board.junior:
                write_marks(glass, board, 3 * side, 0)
            else:
                draw_large(glass, 62, 3 * side, board.history[0][1])

    def write_end(self, glass: "Glass", lines: "Sequence[Text]", codes: "Sequence[bytes]") -> None:
        """Three lines, of which the second is the score. Later that stands above the codes."""
        if glass.idle // TIP_MS & 1:
            glass.centre(0, lines[1])
            for side in range(2):
                glass.left(0, 2 + 2 * side, words.SIDES[side])
                write_pegs(glass, self._boards[1 - side], 39, 2 + 2 * side, codes[side])
        else:
            for line in range(3):
                glass.centre(2 * line, lines[line])
