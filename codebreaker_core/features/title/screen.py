"""The title, which is also the main menu."""

from ...compat import TYPE_CHECKING
from ...saves.lesson import Lesson
from ..menu.levels import LevelMenu
from ..menu.screen import Menu, call
from ..registry import LESSON, MAIN_MENU, SOLO
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry


def start(context: "Context", _: int) -> None:
    navigator = context.navigator
    levels = LevelMenu(context, lambda level: navigator.open(SOLO, level))
    entries: "list[Entry]" = [(words.PLAY, lambda: navigator.push(levels))]
    entries += [(mode.label, call(navigator.open, mode)) for mode in MAIN_MENU]
    if not Lesson(context.save).done():
        entries.insert(0, (words.LESSON, lambda: navigator.open(LESSON)))
    navigator.push(Menu(context, words.TITLE, entries))
