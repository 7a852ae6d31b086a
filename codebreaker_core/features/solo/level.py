"""A solo game on the player's own toy, and not at a kiosk."""

from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS
from ...solo import FRIEND, NUMBERED, finished_game, saved_game
from ..registry import FRIENDS_CODE, NUMBERED_GAME, SOLO
from .screen import SoloScreen, new_game

if TYPE_CHECKING:
    from ...shell.context import Context


class OwnGame(SoloScreen):
    def again(self) -> None:
        context, flags = self.context, self.game.flags
        if flags & (FRIEND | NUMBERED):
            context.navigator.switch(FRIENDS_CODE if flags & FRIEND else NUMBERED_GAME)
        else:
            context.navigator.reset(OwnGame(context, new_game(context, self.rules)))

    def review(self) -> None:
        self.context.navigator.switch(SOLO)  # to come back to, whichever mode began the game
        super().review()


def start(context: "Context", level: "int | tuple") -> None:
    if isinstance(level, tuple):
        OwnGame(context, finished_game(context.save, *level)).show_result(reviewed=True)
        return
    context.navigator.push(OwnGame(context, new_game(context, LEVELS[LEVEL_KEYS[level]])))


def resume(context: "Context") -> None:
    context.navigator.push(OwnGame(context, saved_game(context.save)))
