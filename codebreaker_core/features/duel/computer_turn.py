"""The computer's turn in a duel."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...computer import Computer
from ...shell.screen import Screen
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...match import Match
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from .half import Half


class ComputerTurn(Screen):
    def __init__(
        self,
        context: "Context",
        match: "Match",
        half: "Half",
        guessed: "Callable[[bytes], None]",
    ) -> None:
        self._coach = context.coach
        self._guessed = guessed
        self._computer = Computer(half.rules, match.strength, match.seed)
        self._half = half
        if half.marks is None:
            self._coach.ask(*self._computer.question(half.history))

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


def start(
    context: "Context", match: "Match", half: "Half", guessed: "Callable[[bytes], None]"
) -> None:
    context.navigator.reset(ComputerTurn(context, match, half, guessed))
