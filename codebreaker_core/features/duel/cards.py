"""The screens between the turns of a duel. Both players may see them."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...match import SIDES
from ...saves import options
from ...shell.screen import Screen
from ..menu.screen import Ending, Gate, call
from ..registry import JUNIOR_REVIEW, REVIEW
from . import words
from .round_view import TURN_MS, RoundView

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...computer import Computer
    from ...match import Match
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry
    from .half import Half


def _last_round(context: "Context", halves: "Sequence[Half]") -> RoundView:
    size = context.config.grid
    return RoundView(size, words.SIDES, [half.board(size, -1) for half in halves])


def both_clues(halves: "Sequence[Half]") -> "Text":
    white, black = [divmod(half.history[-1][1], 16) for half in halves]
    return (words.BOTH_CLUES,) + white + black


def verdict(halves: "Sequence[Half]", winner: int) -> int:
    """`winner` is a side, or -1 for a draw."""
    if winner >= 0:
        return words.WINS[winner]
    white = halves[0]
    cracked = white.history and white.history[-1][1] >> 4 == white.rules.pegs
    return words.BOTH_CRACKED if cracked else words.NEITHER_CRACKED


class HandOver(Gate):
    def __init__(self, context: "Context", match: "Match", ready: "Callable[[], None]") -> None:
        side = self._side = SIDES.index(match.to_act())
        private = len(match.codes) < 2 or not side
        super().__init__(
            context,
            (words.PLAYER[side], match.player(SIDES[side])),
            ((words.READY[side], ready),),
            words.LOOK_AWAY[1 - side] if private else words.PASS_ON,
            words.EYES_SHUT if private else common.PASSING,
        )

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.SIDE_ENTRIES[self._side])


class Reveal(Gate):
    """Both clues of a round. Between people on one toy it is also the hand-over to White."""

    def __init__(self, context: "Context", halves: "Sequence[Half]", go_on: "Entry") -> None:
        self._halves = halves
        self._round = _last_round(context, halves)
        super().__init__(context, 0, (go_on,))

    def draw_glass(self, glass: "Glass") -> None:
        self._round.draw_clues(glass)
        self.view.draw_button(glass)

    def draw_grid(self, grid: "Grid") -> None:
        self._round.draw_rows(grid)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title = both_clues(self._halves)
        for half, name in zip(self._halves, words.ROWS_OF):
            description.show(half.board(self.context.config.grid), b"", name)


class DuelEnd(Ending):
    glass_ms = TURN_MS

    def __init__(
        self,
        context: "Context",
        halves: "Sequence[Half]",
        lines: "Sequence[Text]",
        entries: "Sequence[Entry]",
    ) -> None:
        """`lines` are the verdict, the running score, and how it came about."""
        self.lines = lines
        self._halves = halves
        self._codes = halves[1].target, halves[0].target
        self._round = _last_round(context, halves)
        reviews = [
            (name, call(self._review, side))
            for side, name in enumerate(words.REVIEWS)
            if context.options.values[options.REVIEW]
            and halves[side].history
            and halves[side].target
        ]
        super().__init__(context, 0, list(entries) + reviews)

    def _review(self, side: int) -> None:
        half = self._halves[side]
        self.context.visit(
            JUNIOR_REVIEW if half.marks else REVIEW, (half.rules, half.target, half.history)
        )

    def draw_glass(self, glass: "Glass") -> None:
        self._round.write_end(glass, self.lines, self._codes)
        self.view.draw_button(glass)

    def draw_grid(self, grid: "Grid") -> None:
        self._round.draw_codes(grid, self._codes)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title = self.lines[0]
        for line in self.lines[1:]:
            description.say(line)
        for half, name in zip(self._halves, words.ROWS_OF):
            description.show(half.board(self.context.config.grid), half.target, name)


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
        self._coach.ask(*computer.question(half.history))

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
