"""A solo game whose code a friend has set."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS
from ...screens.code_editor import CodeEditor
from ...screens.levels import LevelMenu
from ...screens.menu import Gate
from ...screens.solo import new_game
from ...solo import FRIEND
from . import OwnGame, words

if TYPE_CHECKING:
    from ...shell.context import Context


def start(context: "Context", _: int) -> None:
    navigator = context.navigator

    def edit(level: int) -> None:
        rules = LEVELS[LEVEL_KEYS[level]]

        def hand_over(code: bytes) -> None:
            game = new_game(context, rules, code, FRIEND)
            entries = ((words.START, lambda: navigator.reset(OwnGame(context, game))),)
            navigator.reset(
                Gate(context, words.PASS_ON, entries, words.PASS_ON_NOTE, common.PASSING)
            )

        navigator.reset(CodeEditor(context, rules, common.YOUR_CODE, hand_over))

    navigator.push(LevelMenu(context, edit))
