"""What one player of a duel on two boards has done so far."""

from ..compat import TYPE_CHECKING, const
from ..duel_levels import DUEL_LEVELS, JUNIOR_LEVEL
from ..junior import junior_marks
from ..scoring import score

if TYPE_CHECKING:
    from ..compat import Pegs

# A side's flags. Within a game they are only ever set.
RESIGNED = 1
DONE = 2  # it knows that the game is over, and shows its code
AGAIN = 4  # it has seen the other's code, and wants a rematch

_JUNIOR_PEGS = const(3)


class Side:
    def __init__(self, name: int, level: int) -> None:
        """`name` is a random number, or 0 for nobody. `level` is what this side must crack."""
        self.name = name
        self.level = level
        self.rules = DUEL_LEVELS[level]
        self.flags = 0
        self.code = b""
        self.guesses: "list[bytes]" = []
        self.answers: "list[int]" = []  # to the other side's guesses

    def is_row(self, row: "Pegs") -> bool:
        rules = self.rules
        return len(row) == rules.pegs and all(1 <= peg <= rules.colours for peg in row)

    def earns(self, code: bytes, guess: bytes) -> int:
        """The true answer to a guess of this side's: its clue, or its junior marks."""
        if self.level != JUNIOR_LEVEL:
            return score(code, guess)
        return sum(mark << 2 * slot for slot, mark in enumerate(junior_marks(code, guess)))

    def is_answer(self, answer: int) -> bool:
        if self.level == JUNIOR_LEVEL:
            return answer < 1 << 2 * _JUNIOR_PEGS and max(marks_in(answer)) < 3
        return (answer >> 4) + (answer & 15) <= self.rules.pegs

    def clue_in(self, answer: int) -> int:
        if self.level != JUNIOR_LEVEL:
            return answer
        return sum((16, 1, 0)[mark] for mark in marks_in(answer))


def marks_in(answer: int) -> bytes:
    return bytes(answer >> 2 * slot & 3 for slot in range(_JUNIOR_PEGS))


def pack_row(row: "Pegs") -> int:
    """In 16 bits: a 1, and then three bits for each peg. No row is 0."""
    packed = 1
    for peg in row:
        packed = packed << 3 | peg - 1
    return packed if row else 0


def unpack_row(packed: int) -> bytes:
    row = b""
    while packed > 7:
        row = bytes((packed % 8 + 1,)) + row
        packed >>= 3
    return row
