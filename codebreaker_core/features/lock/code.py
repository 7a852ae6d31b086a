"""Asks for the keeper's code."""

from ...compat import TYPE_CHECKING
from ..menu.spinner import Spinner
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context


def start(context: "Context", admitted: "Callable[[], None]") -> None:
    """A wrong code goes back, so that each guess costs the way here."""
    code, navigator = context.config.keeper_code or b"", context.navigator

    def entered(digits: bytes) -> None:
        if digits == code:
            admitted()
        else:
            navigator.pop()
            context.refuse(words.WRONG)

    navigator.push(Spinner(context, words.ASK, b"0123456789", len(code), entered))
