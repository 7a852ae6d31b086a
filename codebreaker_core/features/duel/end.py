"""The end of a duel, on one toy or on two."""

from ...compat import TYPE_CHECKING
from ...saves import options
from ..menu.screen import Ending, call
from ..registry import JUNIOR_REVIEW, REVIEW
from . import words
from .round_view import RoundView

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry
    from .half import Half


def verdict_on(halves: "Sequence[Half]", winner: int) -> int:
    """`winner` is a side, or -1 for a draw."""
    if winner >= 0:
        return words.WINS[winner]
    white = halves[0]
    cracked = white.history and white.history[-1][1] >> 4 == white.rules.pegs
    return words.BOTH_CRACKED if cracked else words.NEITHER_CRACKED


class DuelEnd(Ending):
    def __init__(
        self,
        context: "Context",
        halves: "Sequence[Half]",
        lines: "Sequence[Text]",
        entries: "Sequence[Entry]",
        again: "int | tuple" = 0,
    ) -> None:
        """`lines` are the verdict, the running score, and how it came about.

        After a review, the mode is started with the argument `again`.
        """
        self._again = again
        self.lines = lines
        self._halves = halves
        self._codes = halves[1].target, halves[0].target
        self._round = RoundView(context.config.grid, halves)
        reviews = [
            (name, call(self._review, side))
            for side, name in enumerate(words.REVIEWS)
            if context.options.values[options.REVIEW]
            and halves[side].history
            and halves[side].target
        ]
        super().__init__(context, 0, list(entries) + reviews)

    def _review(self, side: int) -> None:
        """As a mode, since the heap cannot hold it beside this one."""
        half = self._halves[side]
        game = half.rules, half.target, half.history
        self.context.navigator.open(JUNIOR_REVIEW if half.marks else REVIEW, game, self._again)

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
        for side, half in enumerate(self._halves):
            board = half.board(self.context.config.grid)
            shown = description.show(board, half.target, words.ROWS_OF[side])
            shown.code_name = words.CODE_OF[1 - side]
