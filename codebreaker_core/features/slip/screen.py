"""The end of a review: the first row that ignored something already provable."""

from ...buttons import LEFT, RIGHT
from ...compat import TYPE_CHECKING, const
from ...shell.screen import Screen
from ...solver.hindsight import Hindsight
from ...ui.fact_view import FactView
from ...ui.grid import BLINK_MS
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..review.screen import ReviewScreen

_SPELL_MS = const(3000)


class Slip(Screen):
    """It lies over the finished review. In a pause it takes turns with the review's first page."""

    frame_ms = BLINK_MS

    def __init__(self, context: "Context", review: "ReviewScreen") -> None:
        self._context = context
        self._review = review
        self._still = 0  # ms
        self._fact: "FactView | None" = None
        context.coach.job = self._search = Hindsight(context.coach.workspace)
        self._search.start(review.study.rules, review.study.history)

    def turn(self, clicks: int) -> None:
        self._review.turn(clicks)
        self._still = 0

    def press(self, button: int) -> None:
        self._still = 0
        if button not in (LEFT, RIGHT):
            self._context.navigator.pop()
        self._review.press(button)

    def tick(self, elapsed: int, idle: int) -> None:
        context, game = self._context, self._review.study
        search = self._search
        if self._review.page:
            return
        if self._fact:
            self._still = (self._still + elapsed) % (3 * _SPELL_MS)
            if self._still % _SPELL_MS < elapsed:
                context.redraw()
        elif search.fact and not context.coach.job:
            self._review.slip = search.row or 0
            self._fact = FactView(context.config.grid, game.history, game.rules.pegs, search.fact)
            context.redraw()

    def draw_grid(self, grid: "Grid") -> None:
        (self._shown() or self._review).draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        fact, row = self._shown(), self._review.slip + 1
        if fact:
            if self._still >= 2 * _SPELL_MS and fact.write_list(glass):
                glass.show_notice(words.SLIP_IN_ROW, row)
            else:
                glass.centre(0, words.IGNORED, row)
                fact.write(glass, 2)
            return
        self._review.draw_glass(glass)
        if self._still // _SPELL_MS == 1:
            glass.show_notice(words.SLIP_IN_ROW, row)

    def _shown(self) -> "FactView | None":
        on_its_row = self._review.board.focus == self._review.slip
        return self._fact if on_its_row and self._still >= _SPELL_MS else None

    def describe(self, description: "Description") -> None:
        self._review.describe(description)
        if self._fact:
            description.say((words.SLIP_IN_ROW, self._review.slip + 1))
            self._fact.describe_in_a_line(description)


def start(context: "Context", review: "ReviewScreen") -> None:
    context.navigator.push(Slip(context, review))
