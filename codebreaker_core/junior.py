"""Junior clues, which mark each peg, and the codes that fit them."""

from .compat import TYPE_CHECKING
from .rules import require

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rules import Rules

    # Each guess with its marks.
    JuniorRows = Sequence[tuple[bytes, bytes]]


def junior_marks(secret: bytes, guess: bytes) -> bytes:
    """For each peg 0 is exact, 1 misplaced and 2 absent. Repeats are matched from the left."""
    require("the number of pegs", len(guess), len(secret), len(secret))
    marks = bytearray(2 * (peg != wanted) for peg, wanted in zip(guess, secret))
    unmatched = [wanted for wanted, mark in zip(secret, marks) if mark]
    for slot, peg in enumerate(guess):
        if marks[slot] and peg in unmatched:
            unmatched.remove(peg)
            marks[slot] = 1
    return bytes(marks)


def fits(code: bytes, rows: "JuniorRows") -> bool:
    return all(junior_marks(code, guess) == marks for guess, marks in rows)


def fitting_codes(rules: "Rules", rows: "JuniorRows") -> "list[bytes]":
    """It tries every secret, so on a board it suits only rules as small as Starter's."""
    return [code for code in map(rules.secret_at, range(rules.secret_count())) if fits(code, rows)]
