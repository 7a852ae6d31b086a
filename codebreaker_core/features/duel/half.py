"""What the screens of a duel need to know of one side, on one toy or on two."""

from ...compat import TYPE_CHECKING
from ...ui.board import Board
from . import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...compat import History
    from ...rules import Rules
    from ...ui.catalogue import Text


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


def both_clues(halves: "Sequence[Half]") -> "Text":
    white, black = [divmod(half.history[-1][1], 16) for half in halves]
    return (words.BOTH_CLUES,) + white + black
