"""The computer at play."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...ui.board import SHORT_LIST
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import draw_latest, draw_list, spell_count
from ...ui.short_list import list_in_a_pause

if TYPE_CHECKING:
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass


def write_watched(glass: "Glass", board: "Board", title: "Text", codes: int, over: bool) -> None:
    if over and list_in_a_pause(glass, board, title):
        return
    if board.listed and board.history and not (over or glass.covered):
        glass.left(18, 0, common.ROBOT)
        spell_count(glass, codes)
        glass.put(0, 4)
        glass.left(0, LAST_LINE, common.ROW, len(board.history))
        draw_list(glass, board, SHORT_LIST)
        return
    glass.centre(0, title)
    if board.history:
        draw_latest(glass, board)
    glass.left(0, LAST_LINE, common.SMALL_ROBOT)
    glass.put(WIDTH - spell_count(glass, codes), LAST_LINE)
