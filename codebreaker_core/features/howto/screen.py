"""The rules and controls, to read."""

from ...compat import TYPE_CHECKING
from ..menu.pages import Pages
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context", _: int) -> None:
    context.navigator.push(
        Pages(context, [(title, prose, ()) for title, prose in words.HOW_TO], words.BOOK)
    )
