"""A game that was lost, with its code."""

from ...compat import TYPE_CHECKING
from ...ui.clues import centre_pegs, write_clue

if TYPE_CHECKING:
    from ...compat import Pegs
    from ...ui.board import Board
    from ...ui.glass import Glass


def write_loss(glass: "Glass", board: "Board", title: int, note: int, code: "Pegs") -> None:
    glass.left(0, 0, title)
    if board.history:
        write_clue(glass, 0, board.history[-1][1])
    glass.centre(2, note)
    centre_pegs(glass, board, 4, code)
