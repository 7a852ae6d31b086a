"""Asks who is playing, at power-on and on waking."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.players import Players
from ...shell.navigator import RESUME
from ..menu.screen import Gate, call
from ..registry import STARTUP
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ..menu.screen import Entry


def player_entries(players: Players, choose: "Callable[[int], None]") -> "list[Entry]":
    return [(common.BADGES[players.badge(seat)], call(choose, seat)) for seat in players.seats()]


def take_settings(context: "Context") -> None:
    """Those of the player whose turn it has become."""
    context.options.restore()
    context.apply_options()


def hand_over(context: "Context", seat: int) -> None:
    """The toy goes on as if this player had just switched it on."""
    Players(context.save).choose(seat)
    take_settings(context)
    context.navigator.home()
    context.navigator.switch(STARTUP, RESUME)


def start(context: "Context", after_sleep: bool) -> None:
    """After a sleep, the last player's screen is still there underneath."""
    players = Players(context.save)

    def choose(seat: int) -> None:
        if after_sleep and seat == context.save.player:
            context.navigator.pop()
        else:
            hand_over(context, seat)

    menu = Gate(context, words.WHO, player_entries(players, choose))
    menu.takes_double_press = False
    menu.turn(players.seats().index(context.save.player))
    context.navigator.push(menu)
