"""What says on the grid whose rows these are. White's sign is bright, and Black's is dark."""

from ...compat import TYPE_CHECKING
from ...ui.grid import EMPTY, EXACT

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.grid import Grid

_PAWN = b"\2\7\2\7"
_HEAD = b"\3\3"


def has_stripe(board: "Board") -> bool:
    """Beside small pegs a pawn would pass for marks, so a stripe runs down that side's edge."""
    free = board.listed or board.junior is not None
    return free and board.size == 1 and board.width - board.span() >= 3


def make_room(board: "Board", side: int) -> None:
    """White's edge is the left one, and Black's the right."""
    if has_stripe(board):
        board.left = board.edge + (0 if side else board.width - board.span())


def draw_pawn(grid: "Grid", board: "Board", side: int, y: int, lines: int) -> None:
    """A stripe of so many lines, or else a pawn in the corner above the marks."""
    ink, right = EMPTY if side else EXACT, board.edge + board.width - 1
    if has_stripe(board):
        grid.block(right if side else board.edge, y, 1, lines, ink)
    else:
        grid.stamp(right - board.size, y, _PAWN if board.size == 2 else _HEAD, ink)
