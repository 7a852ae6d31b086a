"""A person's turn when both sides play on one toy."""

from ...compat import TYPE_CHECKING
from ...duel import opponent
from ...duel_levels import DUEL_LEVELS, JUNIOR_LEVEL
from ...junior import junior_marks
from ...match import SIDES
from . import words
from .half import Half
from .turn import DuelTurn

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...duel import Duel
    from ...match import Match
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
    """On one toy. Against the computer there is the coach, and against a person a need to hide."""

    def __init__(
        self,
        context: "Context",
        match: "Match",
        guessed: "Callable[[bytes], None]",
        resigned: "Callable[[], None]",
    ) -> None:
        side = SIDES.index(match.duel.to_move)
        super().__init__(context, halves_of(match.duel), side, guessed, resigned)
        self._match = match
        self.hints_allowed = match.strength > 0
        self.coached = self.hints_allowed and self.board.junior is None
        if not match.strength:
            self.keep_quiet()
            self.view.corner = words.PAWNS[side]
        self.recount()

    def took_help(self) -> None:
        self._match.took_help()
