"""What a tap on either display means, as an order for `touch`."""

from .. import words
from ..buttons import CHECK, LEFT, PLACE, RIGHT
from ..compat import TYPE_CHECKING
from ..features.duel.view import DuelView
from ..features.lesson.view import LessonView
from ..features.menu import words as menu_words
from ..features.menu.screen import Menu
from ..features.menu.spinner import Spinner
from ..features.play import words as play_words
from ..features.play.screen import PlayScreen
from ..features.puzzle import words as puzzle_words
from ..features.puzzle.book import Picker
from ..features.puzzle.view import CHAPTER
from ..ui.canvas import LAST_LINE
from ..ui.catalogue import ICON, SMALL_ICON

if TYPE_CHECKING:
    from typing import Any

    from ..shell.screen import Screen
    from ..ui.board import Board
    from .listening import Writing
    from .survey import Row, Survey

    Order = tuple[Any, ...]

_NOTHING = ("",)
_GO_ON = ("press", PLACE)
# Words on the glass that name a control, and work as it does.
_CONTROLS: "dict[object, Order]" = {
    play_words.CHECK: ("press", CHECK),
    words.PLACE: _GO_ON,
    puzzle_words.TO_THE_LEFT: ("press", LEFT),
    words.MORE: ("press", RIGHT),
    words.KNOB: ("turn", 1),
}
_SLACK = 4  # pixels


def making_row(screen: "Screen") -> "PlayScreen | None":
    """The screen, if it shows a row being made."""
    if not isinstance(screen, PlayScreen):
        return None
    view = screen.view
    if isinstance(view, DuelView) and (view.flipped or view.peeking):
        return None
    return None if isinstance(view, LessonView) and view.pointed >= 0 else screen


def copyable(screen: PlayScreen, survey: "Survey") -> "list[Row]":
    return [] if isinstance(screen.view, LessonView) else survey.played(screen.board)


def on_grid(top: "Screen", survey: "Survey", x: int, y: int) -> "Order":
    """The copy signs stand to the right of the grid."""
    screen = making_row(top)
    if isinstance(top, Picker):
        for index, (left, upper, width, height) in enumerate(survey.blocks):
            if left <= x < left + width and upper <= y < upper + height:
                clicks = index - top._index % CHAPTER
                return ("turn", clicks) if clicks else _GO_ON
    if not screen:
        return _NOTHING if isinstance(top, (Menu, Picker, Spinner)) else _GO_ON
    board = screen.board
    slot = _slot_at(board, x)
    if survey.colour_at(x, y):
        return "colour", survey.colour_at(x, y)
    if slot >= 0 and board.top <= y < board.top + 2 * board.size:
        return "slot", slot
    for row in copyable(screen, survey):
        if row.top <= y < row.top + row.height:
            if x >= survey.width:
                return "copy row", row.index
            if slot >= 0 and survey.rows[y][board.left + slot * board.pitch]:
                return "copy peg", row.index, slot
    return _NOTHING


def on_glass(top: "Screen", writings: "list[Writing]", x: int, y: int) -> "Order":
    page = min(max(y // 8, 0), 7)
    near = [
        (abs(2 * x - writing.left - writing.stop), at, writing)
        for at, writing in enumerate(writings)
        if 0 <= page - writing.page < 2 and writing.left - _SLACK <= x < writing.stop + _SLACK
    ]
    under = min(near)[2] if near else None
    if under and under.word in _CONTROLS:
        return _CONTROLS[under.word]
    if under and under.word == menu_words.LEFT_RIGHT:
        return "press", LEFT if 2 * x < under.left + under.stop else RIGHT
    if isinstance(top, Menu):
        return _in_menu(top, writings, under, page)
    return _NOTHING if making_row(top) or isinstance(top, (Picker, Spinner)) else _GO_ON


def _in_menu(menu: Menu, writings: "list[Writing]", under: "Writing | None", page: int) -> "Order":
    view = menu.view
    messages = [view._message(index) for index in range(len(view.labels))]
    small_icons = [message + SMALL_ICON for message in messages]
    icons = [writing for writing in writings if writing.word in small_icons]
    drawn = [writing.word for writing in writings]
    if words.POINTER in drawn:  # only a card's button goes on, so no stray tap hands the toy over
        return _GO_ON if page >= LAST_LINE else _NOTHING
    if under and under in icons:
        clicks = icons.index(under) - [icon.inverted for icon in icons].index(True)
        # A setting is shown before it is changed.
        unseen = clicks and view.values[view.chosen + clicks]
        return ("turn", clicks) if unseen else ("entry", view.chosen + clicks)
    listed = messages[view.chosen] + ICON in drawn  # or a notice hides the button
    return _GO_ON if listed and 2 <= page < LAST_LINE else _NOTHING


def _slot_at(board: "Board", x: int) -> int:
    slot = (x - board.left) // board.pitch
    return slot if 0 <= slot < board.pegs else -1
