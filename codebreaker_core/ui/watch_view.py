"""The computer at play."""

from ..compat import TYPE_CHECKING
from .clues import draw_bands, draw_count

if TYPE_CHECKING:
    from ..compat import Pegs
    from .board import Board
    from .catalogue import Text
    from .glass import Glass


def write_watched(glass: "Glass", board: "Board", code: "Pegs", title: "Text", codes: int) -> None:
    glass.centre(0, title)
    draw_bands(glass, board, code)
    draw_count(glass, board, codes)
