"""The title, which is also the main menu."""

from ...compat import TYPE_CHECKING
from ...saves.lesson import Lesson
from ...screens.levels import LevelMenu
from ...screens.menu import Menu, call
from .. import LESSON, MAIN_MENU, SOLO
from . import words

if TYPE_CHECKING:
    from ...screens.menu import Entry
    from ...shell.context import Context


def start(context: "Context", _: int) -> None:
    navigator = context.navigator
    levels = LevelMenu(context, lambda level: navigator.open(SOLO, level))
    entries: "list[Entry]" = [(words.PLAY, lambda: navigator.push(levels))]
    for index, mode in enumerate(MAIN_MENU):
        entries.append((mode[0], call(lambda at: navigator.open(MAIN_MENU[at][1]), index)))
    if not Lesson(context.save).done():
        entries.insert(0, (words.LESSON, lambda: navigator.open(LESSON)))
    navigator.push(Menu(context, words.TITLE, entries))
    context.loader.expect("solo screens.solo " + SOLO)
