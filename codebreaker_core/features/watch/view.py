"""The computer at play."""

from ...compat import TYPE_CHECKING
from ...ui.clues import draw_bands, draw_count

if TYPE_CHECKING:
    from ...compat import Pegs
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass


def write_watched(glass: "Glass", board: "Board", code: "Pegs", title: "Text", codes: int) -> None:
    glass.centre(0, title)
    draw_bands(glass, board, code)
    draw_count(glass, board, codes)
