"""The invitation to think of a code."""

from ...compat import TYPE_CHECKING
from ...ui.grid import EMPTY

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.grid import Grid


def draw_makings(grid: "Grid", board: "Board", colours: int) -> None:
    """What a code is made of: its slots, and below them the colours in two lines."""
    left = (board.width - board.pegs * board.pitch + 1) // 2
    for slot in range(board.pegs):
        grid.block(left + slot * board.pitch, 1, board.across, board.size, EMPTY)
    across = (colours + 1) // 2
    size = min(board.width // across, board.size + 1)
    left, top = (board.width - across * size) // 2, 2 * board.size + 2
    for index in range(colours):
        grid.block(
            left + index % across * size, top + index // across * size, size, size, index + 1
        )
