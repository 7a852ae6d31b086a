"""A row whose clue the player checks."""

from ...compat import TYPE_CHECKING
from ...ui.board import ALL_MARKS
from ...ui.clues import centre_pegs, write_clue
from ...ui.grid import BLINK_MS

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid


def draw_checked(grid: "Grid", board: "Board") -> None:
    board.draw_rows(grid, 0, ALL_MARKS if grid.idle // BLINK_MS % 3 == 2 else -1)


def write_checked(glass: "Glass", board: "Board", title: int, among: "Text") -> None:
    guess, clue = board.history[board.focus]
    glass.centre(0, title, board.focus + 1)
    centre_pegs(glass, board, 2, guess)
    write_clue(glass, 4, clue)
    glass.left(0, 4, among)
