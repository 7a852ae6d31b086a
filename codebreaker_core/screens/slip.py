"""The end of a review: the first row that ignored something already provable."""

from ..compat import TYPE_CHECKING, const
from ..ui import thinking_words as words
from ..ui.fact_view import FactView

if TYPE_CHECKING:
    from ..game import Game
    from ..shell.context import Context
    from ..solver.hindsight import Hindsight
    from ..ui.glass import Glass

_SPELL_MS = const(3000)


class Slip:
    """In a pause it takes turns with the review's figures."""

    def __init__(self, context: "Context", game: "Game") -> None:
        context.loader.collect()
        from ..solver.hindsight import Hindsight

        self._context = context
        self._game = game
        self.row = -1
        self.still = 0  # ms
        self._fact: "FactView | None" = None
        search = Hindsight(context.coach.workspace)
        search.start(game.rules, game.history)
        context.coach.job = search
        self._search: "Hindsight | None" = search

    def tick(self, elapsed: int) -> None:
        context, search = self._context, self._search
        if self._fact:
            self.still = (self.still + elapsed) % (3 * _SPELL_MS)
            if self.still % _SPELL_MS < elapsed:
                context.redraw()
        elif search and not context.coach.job:
            self.stop()
            if search.fact:
                game = self._game
                self.row = search.row or 0
                self._fact = FactView(
                    context.config.grid, game.history, game.rules.pegs, search.fact
                )
                context.redraw()

    def stop(self) -> None:
        self._search = None
        loader = self._context.loader
        loader.drop("solver.hindsight")
        loader.drop("solver.reasons")
        loader.drop("solver.placing solver.proving")

    def shown_on(self, row: int) -> "FactView | None":
        return self._fact if row == self.row and self.still >= _SPELL_MS else None

    def draw_glass(self, glass: "Glass", row: int) -> None:
        """Over the figures of that row."""
        fact = self.shown_on(row)
        if fact:
            glass.clear()
            glass.centre(0, words.IGNORED, row + 1)
            fact.write(glass, 2)
        elif self.still // _SPELL_MS == 1:
            glass.show_notice(words.SLIP_IN_ROW, self.row + 1)
