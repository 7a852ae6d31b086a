"""A person's turn in a duel: their own half of the board, and the other on request."""

from ...buttons import HISTORY, LEFT
from ...compat import TYPE_CHECKING
from ...match import RULES, SIDES
from ...ui.board import Board
from ..play.coached import CoachedScreen
from . import words
from .view import DuelView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...match import Match
    from ...shell.context import Context
    from ...ui.glass import Glass


class DuelTurn(CoachedScreen):
    """Made afresh for each turn, so that nothing of the last player's, not a colour, is left."""

    holds = words.HOLDS
    leaving = words.RESIGN
    view_class = DuelView
    view: DuelView
    full_rows_only = True

    def __init__(
        self,
        context: "Context",
        match: "Match",
        guessed: "Callable[[bytes], None]",
        resigned: "Callable[[], None]",
    ) -> None:
        duel, size = match.duel, context.config.grid
        side = self._side = SIDES.index(duel.to_move)
        super().__init__(context, RULES, duel.history(SIDES[side]))
        self._match = match
        self._guessed = guessed
        self._resigned = resigned
        theirs = Board(size, RULES.pegs, duel.history(SIDES[1 - side]))
        self.view.share(size, theirs, duel.code(SIDES[side]))
        self.coached = match.strength > 0
        self.view.heading = words.HEADINGS[side]
        self.view.notes = list(words.NOTES)
        if not self.coached:
            self.keep_quiet()
        self.restore_draft(side)
        self.recount()

    def submit(self, row: bytes) -> None:
        self._guessed(row)

    def leave(self) -> None:
        self._resigned()

    def took_help(self) -> None:
        self._match.took_help()

    def turn(self, clicks: int) -> None:
        if not self.view.flipped:
            super().turn(clicks)
        elif self.view.theirs.history:
            self.view.theirs.move_focus(clicks)

    def press(self, button: int) -> None:
        if self.view.flipped:
            self.view.flipped = False
        else:
            super().press(button)

    def hold(self, button: int) -> None:
        if button == LEFT:
            self.view.peeking = True
        else:
            self.view.flipped = button == HISTORY and not self.view.flipped
            super().hold(button)

    def tick(self, elapsed: int, idle: int) -> None:
        super().tick(elapsed, idle)
        if self.view.peeking and not self.context.is_down(LEFT):
            self.view.peeking = False
            self.context.redraw()

    def draw_glass(self, glass: "Glass") -> None:
        if self.view.flipped or self.view.peeking:
            title = words.MY_CODE if self.view.peeking else words.ROWS_OF[1 - self._side]
            self.view.draw_other_half(glass, title, words.ROWS_HELP)
        else:
            super().draw_glass(glass)
