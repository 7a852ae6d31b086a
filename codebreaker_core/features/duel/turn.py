"""A person's turn in a duel: their own half of the board, and the other on request."""

from ...buttons import HISTORY, LEFT
from ...compat import TYPE_CHECKING
from ..play.coached import CoachedScreen
from . import words
from .view import DuelView

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from .half import Half


class DuelTurn(CoachedScreen):
    """It is never shared by the sides, so that nothing of the other's, not a colour, is left."""

    holds = words.HOLDS
    leaving = words.RESIGN
    view_class = DuelView
    view: DuelView
    full_rows_only = True
    coached = hints_allowed = takes_double_press = False

    def __init__(
        self,
        context: "Context",
        halves: "Sequence[Half]",
        side: int,
        guessed: "Callable[[bytes], None]",
        resigned: "Callable[[], None]",
    ) -> None:
        mine, theirs = halves[side], halves[1 - side]
        super().__init__(context, mine.rules, mine.history)
        self.board.mark_each_peg(mine.marks)
        self._side = side
        self._guessed = guessed
        self._resigned = resigned
        self._own_code = theirs.target
        self._holding = False  # the button that shows it
        size = context.config.grid
        self.view.share(size, theirs.board(size), theirs.target, side)
        self.view.notes = list(words.NOTES)
        self.restore_draft(side)

    def submit(self, row: bytes) -> None:
        self._guessed(row)

    def leave(self) -> None:
        self._resigned()

    def turn(self, clicks: int) -> None:
        if not self.view.flipped:
            super().turn(clicks)
        elif self.view.theirs.history:
            self.view.theirs.move_focus(clicks)

    def press(self, button: int) -> None:
        if self.view.flipped or self.view.peeking and not self._holding:
            self.view.flipped = self.view.peeking = False
            self.context.navigator.surprised = True  # or a double press would play the row
        else:
            super().press(button)

    def hold(self, button: int) -> None:
        if button == LEFT:
            self.view.peeking = self._holding = True
        else:
            self.view.flipped = button == HISTORY and not self.view.flipped
            super().hold(button)

    def tick(self, elapsed: int, idle: int) -> None:
        super().tick(elapsed, idle)
        if self._holding and not self.context.is_down(LEFT):
            self.view.peeking = self._holding = False
            self.context.redraw()

    def draw_glass(self, glass: "Glass") -> None:
        if self.view.flipped or self.view.peeking:
            self.view.draw_other_half(glass)
        else:
            super().draw_glass(glass)

    def describe(self, description: "Description") -> None:
        def peek() -> None:
            view.peeking = True

        super().describe(description)
        view, side = self.view, self._side
        description.boards[0].name = words.ROWS_OF[side]
        description.show(
            view.theirs,
            self._own_code if view.peeking or view.uncovered else b"",
            words.ROWS_OF[1 - side],
        ).code_name = words.MY_CODE
        if view.flipped or view.peeking:
            description.withdraw_all()
            description.title = words.MY_CODE if view.peeking else words.ROWS_OF[1 - side]
            description.offer_button("back", HISTORY)
        else:
            description.offer("my code", peek, words.MY_CODE)
            description.offer_hold("other half", HISTORY)
