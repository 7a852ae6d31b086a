"""A game that is over, or that the computer plays: its rows, with the code in view."""

from .. import words
from ..compat import TYPE_CHECKING
from .glass import COLUMNS, HELP

if TYPE_CHECKING:
    from ..compat import Pegs
    from .board import Board
    from .catalogue import Text
    from .glass import Glass
    from .grid import Grid


def draw_code_above(grid: "Grid", board: "Board", code: "Pegs") -> None:
    board.draw_grid(grid)
    board.draw_pegs(grid.rows[0], code)


def draw_answer(grid: "Grid", board: "Board", code: "Pegs") -> None:
    board.draw_pegs(grid.rows[board.draw_grid(grid) - 1], code)


def draw_party(grid: "Grid", board: "Board", beat: int) -> None:
    """A chase of colours above the winning row."""
    y = board.draw_grid(grid)
    for x in range(grid.width):
        grid.rows[y - (x + beat) % 2][x] = (x + beat) % 6 + 1


def write_code(glass: "Glass", board: "Board", code: "Pegs") -> None:
    board.write_row(glass, 2, 0, code)


def write_watched(
    glass: "Glass", board: "Board", code: "Pegs", verdict: "Text", remaining: int, help: int
) -> None:
    board.draw_glass(glass)
    board.write_row(glass, 1, 0, code)
    glass.line(HELP, help)
    if verdict:
        glass.title(verdict)
        return
    glass.line(0, words.ROW, len(board.history) + 1)
    glass.right(0, COLUMNS, words.COUNTING[0] if remaining < 0 else words.CODES_LEFT, remaining)


def write_review(glass: "Glass", board: "Board", counts: "list[int]", its_rows: int) -> None:
    """`counts` are the codes left before each row, as far as they are known."""
    glass.title(words.REVIEW_TITLE)
    glass.line(1, words.COMPUTERS_ROWS, its_rows or b"\1")
    stop = board.listed_stop()
    line = 6
    for row in range(max(stop - 5, 0), stop):
        glass.right(line, 2, row + 1)
        if row == board.focus:
            glass.invert(line, 0, 2)
        glass.right(line, 11, counts[row] if row < len(counts) else b"\1")
        glass.put(line, 12, b"}")
        glass.right(line, 21, counts[row + 1] if row + 1 < len(counts) else b"\1")
        line -= 1
    glass.line(HELP, words.ROWS_HELP)
