"""Offers the games that were put down."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.progress import Progress
from ...shell.navigator import RESUME
from ..menu.screen import Menu, call
from ..registry import RESUMERS
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ..menu.screen import Entry


def start(context: "Context", kinds: "list[str]", begin: "Callable[[], None] | None") -> None:
    """`begin` starts a mode that would replace the one game named. Without it, nothing is lost."""
    navigator = context.navigator

    def go_on(kind: str) -> None:
        Progress(context.save).pick_up(kind)
        navigator.home()
        navigator.open(RESUMERS[kind], RESUME)

    entries: "list[Entry]"
    if begin:

        def begin_anew() -> None:
            navigator.screens.clear()
            begin()

        entries = [(common.CONTINUE, call(go_on, kinds[0])), (words.NEW, begin_anew)]
        navigator.push(Menu(context, words.WAITS, entries, words.GIVES_IT_UP, words.HOURGLASS))
    elif len(kinds) == 1:
        go_on(kinds[0])
    else:
        entries = [(RESUMERS[kind].label or words.SOLO, call(go_on, kind)) for kind in kinds]
        navigator.push(Menu(context, words.WHICH, entries + [(common.BACK, navigator.pop)]))
