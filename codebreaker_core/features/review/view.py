"""One row of a finished game, and what it achieved."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...ui.board import ALL_MARKS
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import write_clue
from ...ui.grid import BLINK_MS
from . import words

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.glass import Glass
    from ...ui.grid import Grid


def draw_reviewed(grid: "Grid", board: "Board") -> None:
    board.draw_rows(grid, 0, ALL_MARKS if grid.idle // BLINK_MS & 1 else -1)


def write_review(
    glass: "Glass", board: "Board", counts: "list[int]", its_rows: int, slip: int
) -> None:
    """`counts` are the codes left before each row, as far as known. Row `slip` is marked."""
    row = board.focus
    x = glass.left(glass.left(0, 0, common.KNOB) + 3, 0, common.ROW, row + 1)
    if row == slip:
        glass.left(x + 3, 0, words.SLIP)
    write_clue(glass, 0, board.history[row][1])
    for after in range(2):
        glass.left(0, 2 + 2 * after, words.BEFORE_AFTER[after])
        if row + after >= len(counts):
            glass.right(WIDTH, 2 + 2 * after, common.WAIT)
        else:
            count = counts[row + after]
            glass.right(WIDTH, 2 + 2 * after, common.CODES_LEFT if count < 1000 else count, count)
    glass.left(0, LAST_LINE, words.COMPUTERS_ROWS)
    glass.right(WIDTH, LAST_LINE, its_rows or common.WAIT)
