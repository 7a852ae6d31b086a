"""What both players of a duel see between turns: White above, and Black below."""

from ...compat import TYPE_CHECKING
from ...ui.board import Board
from ...ui.clues import draw_large, write_clue, write_pegs

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...compat import History
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

TURN_MS = 4000  # the end of a duel shows its clues and its codes in turn


class RoundView:
    def __init__(self, size: "tuple[int, int]", names: "Sequence[int]", rows: "History") -> None:
        """`rows` has each side's last guess, or none."""
        self._names = names
        self._rows = rows
        self._boards = [Board(size, 5, rows[side : side + 1]) for side in range(2)]
        for side, board in enumerate(self._boards):
            top = size[1] // 2 + (4 * side - 3) * board.size
            board.frame(0, size[0], top, top + 2)

    def draw_rows(self, grid: "Grid") -> None:
        for board in self._boards:
            board.draw_rows(grid, board.top)

    def draw_codes(self, grid: "Grid", codes: "Sequence[bytes]") -> None:
        for side in range(2):
            board = self._boards[side]
            board.draw_pegs(grid, board.top + 1, board.size, codes[side])

    def draw_clues(self, glass: "Glass") -> None:
        for side in range(2):
            glass.left(0, 3 * side, self._names[side])
            draw_large(glass, 62, 3 * side, self._rows[side][1])

    def write_end(
        self, glass: "Glass", verdict: int, note: int, score: "Text", codes: "Sequence[bytes]"
    ) -> None:
        """A `note` stands in place of the last clues."""
        later = glass.idle // TURN_MS & 1
        glass.centre(0, score if later else verdict)
        if note and not later:
            glass.centre(3, note)
            return
        for side in range(2):
            page = 2 + 2 * side
            glass.left(0, page, self._names[side])
            if later:
                write_pegs(glass, self._boards[side], 42, page, codes[side])
            else:
                write_clue(glass, page, self._rows[side][1])
