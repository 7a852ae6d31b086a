"""The pawn that says whose rows these are. It stands above them, so as not to pass for marks."""

from ...compat import TYPE_CHECKING
from ...ui.grid import EMPTY, EXACT

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.grid import Grid

_PAWN = b"\2\7\2\7"
_SMALL_PAWN = b"\2\2\7"
_HEAD = b"\6\6"


def stands_beside(board: "Board") -> bool:
    """Small pegs with no marks beside them move over for it."""
    free = board.listed or board.junior is not None
    return free and board.size == 1 and board.width - board.span() >= 3


def make_room(board: "Board", side: int) -> None:
    """White stands on the left, and Black on the right."""
    if stands_beside(board):
        board.left = board.edge + (0 if side else board.width - board.span())


def draw_pawn(grid: "Grid", board: "Board", side: int, y: int) -> None:
    """White's is bright, and Black's is faint."""
    beside = stands_beside(board)
    figure = _PAWN if board.size == 2 else _SMALL_PAWN if beside else _HEAD
    x = board.edge + (0 if beside and not side else board.width - 3)
    grid.stamp(x, y, figure, EMPTY if side else EXACT)
