"""Entering initials for a high score."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ..menu.pages import Pages, table_pages
from ..menu.spinner import Spinner
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context


def start(context: "Context", sign: "Callable[[bytes], list[bytes]]") -> None:
    """`sign` enters the score, shows the result afresh, and returns the high scores."""

    def done(initials: bytes) -> None:
        table = [(entry[1:], (common.ROWS, entry[0]), 0) for entry in sign(initials)]
        context.navigator.push(Pages(context, table_pages(words.HIGH_SCORES, table), words.CUP))

    alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-"
    context.navigator.push(Spinner(context, words.INITIALS, alphabet, 3, done))
