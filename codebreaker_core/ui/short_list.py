"""A screen that needs the whole glass takes turns with the clues that the grid has no room for."""

from ..compat import TYPE_CHECKING
from .board import SHORT_LIST
from .canvas import LAST_LINE
from .clues import LIST_X, draw_list
from .glass import TIP_MS

if TYPE_CHECKING:
    from .board import Board
    from .catalogue import Text
    from .glass import Glass


def list_in_a_pause(glass: "Glass", board: "Board", title: "Text", note: "Text" = 0) -> bool:
    """Returns whether it was the list's turn."""
    return bool(glass.idle // TIP_MS & 1) and draw_short_list(glass, board, title, note)


def draw_short_list(glass: "Glass", board: "Board", title: "Text", note: "Text" = 0) -> bool:
    """False if there is none. The last line is left to the screen's button."""
    if glass.covered or not (board.listed and board.history):
        return False
    glass.spell(title)
    page = 2 * glass.wrap(LIST_X)
    glass.put(0, 0)
    if note and glass.spell(note) and page + 2 * glass.wrap(LIST_X) <= LAST_LINE:
        glass.put(0, page)
    draw_list(glass, board, SHORT_LIST, LAST_LINE)
    return True
