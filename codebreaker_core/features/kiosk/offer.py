"""The help that a visitor can ask for before the first row."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.options import THEME
from ..menu.language import LANGUAGE_DIAL, MenuWithLanguage
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context


def start(context: "Context", take_lesson: "Callable[[], None]") -> None:
    def recolour() -> None:
        context.options.values[THEME] = common.COLOUR_BLIND
        context.apply_options()
        context.navigator.pop()

    entries = (
        (words.LESSON, take_lesson),
        (words.COLOUR_BLIND, recolour),
        (common.RESUME, context.navigator.pop),
        LANGUAGE_DIAL,
    )
    context.navigator.push(MenuWithLanguage(context, words.OFFER, entries))
