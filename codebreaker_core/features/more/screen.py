"""The menu of everything that the main menu leaves out."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ..menu.screen import Menu, call
from ..registry import MORE_MENU
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry

_BACK_AT = const(8)  # where hands have learnt to find it: newer modes come after


def start(context: "Context", chosen: int) -> None:
    def choose(index: int) -> None:
        context.navigator.open(MORE_MENU[index], back=index)

    entries: "list[Entry]" = [(mode.label, call(choose, at)) for at, mode in enumerate(MORE_MENU)]
    entries.insert(_BACK_AT, (common.BACK, context.navigator.pop))
    menu = Menu(context, words.MORE, entries)
    menu.turn(chosen + (chosen >= _BACK_AT))
    context.navigator.push(menu)
