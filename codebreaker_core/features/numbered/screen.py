"""A solo game whose code follows from its level and number."""

from ...compat import TYPE_CHECKING
from ...numbered import numbered_secret
from ...rules import LEVEL_KEYS
from ...solo import NUMBERED
from ..menu.levels import LevelMenu
from ..menu.spinner import Spinner
from ..solo.screen import new_game, play_new
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context", _: int) -> None:
    def ask_number(level: int) -> None:
        def play(typed: bytes) -> None:
            number = int(typed.decode(), 10)
            secret = numbered_secret(LEVEL_KEYS[level], number)
            play_new(context, new_game(context, level, secret, NUMBERED, number))

        context.navigator.push(Spinner(context, words.NUMBER, b"0123456789", 4, play))

    context.navigator.push(LevelMenu(context, ask_number))
