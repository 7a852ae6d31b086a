"""The choice of what a side will crack."""

from ...compat import TYPE_CHECKING
from ..menu.screen import Menu, call
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context


def ask_level(
    context: "Context", title: int, choose: "Callable[[int], None]", kind: "type[Menu]" = Menu
) -> None:
    entries = [(name, call(choose, level)) for level, name in enumerate(words.LEVEL_NAMES)]
    context.navigator.push(kind(context, title, entries))
