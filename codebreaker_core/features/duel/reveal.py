"""The end of a round, when both clues are shown."""

from ...compat import TYPE_CHECKING
from ..menu.screen import Gate
from . import words
from .half import both_clues
from .round_view import RoundView

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry
    from .half import Half


class Reveal(Gate):
    """Both clues of a round. Between people on one toy it is also the hand-over to White."""

    def __init__(self, context: "Context", halves: "Sequence[Half]", go_on: "Entry") -> None:
        self._halves = halves
        self._round = RoundView(context.config.grid, halves)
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
