"""A solo game whose code follows from its level and number."""

from ...compat import TYPE_CHECKING
from ...numbered import numbered_secret
from ...rules import LEVEL_KEYS, LEVELS
from ...solo import NUMBERED
from ..menu.levels import LevelMenu
from ..menu.spinner import Spinner
from ..solo.screen import SoloScreen, new_game
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context", _: int) -> None:
    def ask_number(level: int) -> None:
        def play(typed: bytes) -> None:
            name, number = LEVEL_KEYS[level], int(typed.decode(), 10)
            game = new_game(context, LEVELS[name], numbered_secret(name, number), NUMBERED, number)
            context.navigator.reset(SoloScreen(context, game))

        context.navigator.push(Spinner(context, words.NUMBER, b"0123456789", 4, play))

    context.navigator.push(LevelMenu(context, ask_number))
