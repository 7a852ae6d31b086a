"""The level's colours, for the notes. They zigzag along the bottom, unlike any row."""

from ..compat import TYPE_CHECKING
from .grid import EMPTY

if TYPE_CHECKING:
    from .board import Board
    from .grid import Grid

PALETTE_LINES = 2


def draw_colours(grid: "Grid", board: "Board", colours: int, struck: int) -> None:
    """A colour whose bit is in `struck` leaves an empty place."""
    size = colour_size(board, colours)
    for colour in range(1, colours + 1):
        x, y = colour_column(board, colours, colour, size), grid.height - 2 + colour % 2
        grid.describe_spot(x, y, size, 1, "colour", colour)
        cells = grid.rows[y]
        cells[x] = cells[x + size - 1] = EMPTY if struck >> colour & 1 else colour


def colour_size(board: "Board", colours: int) -> int:
    return board.size if colours * board.size <= board.width else 1


def colour_column(board: "Board", colours: int, colour: int, size: int) -> int:
    span = min(colours * size, board.width)
    return board.edge + (board.width - span) // 2 + (colour - 1) * span // colours
