"""What the screens of a duel need to know of one side, on one toy or on two."""

from ...compat import TYPE_CHECKING
from ...duel import DUEL_LEVELS, JUNIOR_LEVEL, opponent
from ...junior import junior_marks
from ...ui.board import Board

if TYPE_CHECKING:
    from ...compat import History
    from ...duel import Duel
    from ...rules import Rules


class Half:
    """A side's guesses at the other's code."""

    def __init__(
        self, rules: "Rules", history: "History", marks: "list[bytes] | None", target: bytes
    ) -> None:
        self.rules = rules
        self.history = history
        self.marks = marks  # each row's junior clue, on Starter
        self.target = target  # the code, or nothing if only the other toy knows it

    def board(self, size: "tuple[int, int]", first_row: int = 0) -> Board:
        board = Board(size, self.rules.pegs, self.history[first_row:])
        if self.marks is not None:
            board.mark_each_peg(self.marks[first_row:])
        return board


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
