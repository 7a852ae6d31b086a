"""A solo game whose code a friend has set."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS
from ...solo import FRIEND
from ..menu.levels import LevelMenu
from ..menu.screen import Gate
from ..registry import CODE_EDITOR
from ..solo.screen import SoloScreen, new_game
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context", _: int) -> None:
    navigator = context.navigator

    def edit(level: int) -> None:
        rules = LEVELS[LEVEL_KEYS[level]]

        def hand_over(code: bytes) -> None:
            game = new_game(context, level, code, FRIEND)
            game.begin()
            entries = ((words.START, lambda: navigator.reset(SoloScreen(context, game))),)
            navigator.reset(
                Gate(context, words.PASS_ON, entries, words.PASS_ON_NOTE, common.PASSING)
            )

        context.visit(CODE_EDITOR, rules, common.YOUR_CODE, hand_over)

    navigator.push(LevelMenu(context, edit))
