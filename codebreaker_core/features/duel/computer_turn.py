"""The computer's turn in a duel."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...computer import Computer
from ...shell.screen import Screen
from ..registry import UMPIRE
from . import words

if TYPE_CHECKING:
    from ...compat import History
    from ...match import Packed
    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

    # The duel, and the rules, rows and junior marks of the computer's half.
    Position = tuple[Packed, Rules, History, list[bytes] | None]


class ComputerTurn(Screen):
    def __init__(self, context: "Context", position: "Position") -> None:
        self._context = context
        self._packed, rules, self._history, self._marks = position
        strength, seed = self._packed[0][0], self._packed[1]
        self._computer = Computer(rules, strength, seed)
        if self._marks is None:
            context.coach.ask(*self._computer.question(self._history))

    def tick(self, elapsed: int, idle: int) -> None:
        """Junior clues need no search."""
        if self._marks is not None:
            rows = [(row[0], marks) for row, marks in zip(self._history, self._marks)]
            self._hand_in(self._computer.junior_guess(rows))

    def thought(self) -> None:
        coach = self._context.coach
        if not coach.busy:
            self._hand_in(self._computer.guess(coach.search))

    def _hand_in(self, guess: bytes) -> None:
        self._context.navigator.switch(UMPIRE, (self._packed, guess))

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.STRENGTHS[1])

    def draw_glass(self, glass: "Glass") -> None:
        glass.left(48, 1, common.ROBOT)
        glass.show_notice(common.THINKING)

    def describe(self, description: "Description") -> None:
        description.say(common.THINKING)


def start(context: "Context", position: "Position") -> None:
    context.navigator.push(ComputerTurn(context, position))
