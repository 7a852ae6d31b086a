"""The card that asks for the toy to be passed on."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...match import SIDES
from ..menu.screen import Gate
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...match import Match
    from ...shell.context import Context
    from ...ui.grid import Grid


class HandOver(Gate):
    def __init__(
        self, context: "Context", match: "Match", names: "list[int]", ready: "Callable[[], None]"
    ) -> None:
        side, player = SIDES.index(match.to_act()), match.player(match.to_act())
        self._picture = names[player - 1] if names else words.SIDE_ENTRIES[side]
        private = len(match.codes) < 2 or not side
        super().__init__(
            context,
            (words.NAMED[side], names[player - 1]) if names else (words.PLAYER[side], player),
            ((words.READY[side], ready),),
            words.LOOK_AWAY[1 - side] if private else words.PASS_ON,
            words.EYES_SHUT if private else common.PASSING,
        )

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(self._picture)
