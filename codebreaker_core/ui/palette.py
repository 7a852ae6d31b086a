"""The level's colours, along the bottom of the grid. They zigzag, so as not to pass for a row."""

from ..compat import TYPE_CHECKING
from .grid import EMPTY

if TYPE_CHECKING:
    from .board import Board
    from .grid import Grid

PALETTE_LINES = 2


def draw_colours(grid: "Grid", board: "Board", colours: int, struck: int) -> None:
    """A colour whose bit is in `struck` leaves an empty place."""
    size = _size(board, colours)
    for colour in range(1, colours + 1):
        x, y = _column(board, colours, colour, size), grid.height - 2 + colour % 2
        grid.describe_spot(x, y, size, 1, "colour", colour)
        cells = grid.rows[y]
        cells[x] = cells[x + size - 1] = EMPTY if struck >> colour & 1 else colour


def point_at(grid: "Grid", board: "Board", colours: int, colour: int) -> None:
    """It grows to fill both lines, unless colours are so many that they share columns."""
    if colours <= board.width:
        size = _size(board, colours)
        x = _column(board, colours, colour, size)
        grid.describe_spot(x, grid.height - 2, size, 2, "colour", colour)
        upper, lower = grid.rows[-2], grid.rows[-1]
        upper[x] = upper[x + size - 1] = lower[x] = lower[x + size - 1] = upper[x] or lower[x]


def _size(board: "Board", colours: int) -> int:
    return board.size if colours * board.size <= board.width else 1


def _column(board: "Board", colours: int, colour: int, size: int) -> int:
    span = min(colours * size, board.width)
    return board.edge + (board.width - span) // 2 + (colour - 1) * span // colours
