"""The title, which is also the main menu."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.lesson import Lesson
from ...saves.players import Players
from ...saves.progress import Progress
from ..menu.levels import LevelMenu
from ..menu.screen import Menu, call
from ..registry import LESSON, MAIN_MENU, SOLO, WAITING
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
    waiting = Progress(context.save).waiting()
    if waiting:
        entries.append((common.CONTINUE, lambda: context.visit(WAITING, waiting, None)))
    title = words.TITLE
    if context.is_shared():
        title = common.BADGES[Players(context.save).badge(context.save.player)]
    navigator.push(Menu(context, title, entries))
    navigator.surprised = True  # or a double press that left a game would begin something else
