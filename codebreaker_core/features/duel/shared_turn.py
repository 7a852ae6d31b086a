"""A person's turn when both sides play on one toy."""

from ...compat import TYPE_CHECKING
from ...duel import opponent
from ...duel_levels import DUEL_LEVELS, JUNIOR_LEVEL
from ...junior import junior_marks
from . import words
from .half import Half
from .turn import DuelTurn

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...duel import Duel
    from ...shell.context import Context


def halves_of(duel: "Duel") -> "list[Half]":
    """White's, then Black's."""
    halves = []
    for side in ("white", "black"):
        rules, code = duel.code_rules(opponent(side)), duel.code(opponent(side))
        history = duel.history(side)
        junior = rules == DUEL_LEVELS[JUNIOR_LEVEL]
        marks = [junior_marks(code, guess) for guess, _ in history] if junior else None
        halves.append(Half(rules, history, marks, code))
    return halves


class SharedTurn(DuelTurn):
    """Against a person, who must not hear which colours are chosen."""

    def __init__(
        self,
        context: "Context",
        halves: "list[Half]",
        side: int,
        guessed: "Callable[[bytes], None]",
        resigned: "Callable[[], None]",
    ) -> None:
        super().__init__(context, halves, side, guessed, resigned)
        self.keep_quiet()
        view, name = self.view, words.TURNS[side]
        view.shared = True
        # The tall pawn takes the first note's room, so the notes move down a line.
        view.notes = [name, words.NOTES[0]]
        view.prompt = name if self.board.history else words.NOTES[1]

    def go_on(self, halves: "list[Half]") -> None:
        """To this side's next turn."""
        view, side = self.view, self._side
        for board, half in ((self.board, halves[side]), (view.theirs, halves[1 - side])):
            board.history, board.junior = half.history, half.marks
            board.focus = -1
        view.prompt = words.TURNS[side]
        view.peeking = self._holding = False
        self._left_at = -1
        self.start_row()
        self._spin()
        self.context.once_shown = self._draw_spins
