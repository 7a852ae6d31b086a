"""What one toy shows between the turns of a duel."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...match import SIDES
from ...shell.screen import Screen
from ..menu.screen import Gate
from . import words
from .names import names_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...computer import Computer
    from ...match import Match
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from .half import Half


class HandOver(Gate):
    def __init__(self, context: "Context", match: "Match", ready: "Callable[[], None]") -> None:
        side, player = SIDES.index(match.to_act()), match.player(match.to_act())
        names = names_of(context.save, match.rival)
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


class ComputerTurn(Screen):
    def __init__(
        self,
        context: "Context",
        computer: "Computer",
        half: "Half",
        guessed: "Callable[[bytes], None]",
    ) -> None:
        self._coach = context.coach
        self._guessed = guessed
        self._computer = computer
        self._half = half
        if half.marks is None:
            self._coach.ask(*computer.question(half.history))

    def tick(self, elapsed: int, idle: int) -> None:
        """Junior clues need no search."""
        half = self._half
        if half.marks is not None:
            rows = [(row[0], marks) for row, marks in zip(half.history, half.marks)]
            self._guessed(self._computer.junior_guess(rows))

    def thought(self) -> None:
        if not self._coach.busy:
            self._guessed(self._computer.guess(self._coach.search))

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.STRENGTHS[1])

    def draw_glass(self, glass: "Glass") -> None:
        glass.left(48, 1, common.ROBOT)
        glass.show_notice(common.THINKING)

    def describe(self, description: "Description") -> None:
        description.say(common.THINKING)
