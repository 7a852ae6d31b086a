"""What there is to say about a game, as the object that --json prints."""

from itertools import combinations, islice
from typing import Any

from codebreaker_core.rules import Rules
from codebreaker_core.scoring import exact, misplaced, score
from codebreaker_core.solver import advise, deduce
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace

from .chain import Fact, Rows
from .codes import Codes
from .palette import Palette
from .rows import History

MOST_LISTED = 1000
# Every set of this many rows is tried as the mistyped ones. Three would be 4,060 counts.
_MOST_MISTAKES = 2


def _count(rules: Rules, history: History) -> int:
    search = Search(Workspace())
    search.start(rules, history, False)
    while not search.step():
        pass
    return search.remaining


def _suspects(rules: Rules, history: History) -> tuple[int, list[int]]:
    """The fewest rows that must be wrong, and the numbers of the rows that can be among them."""
    numbers = range(1, len(history) + 1)
    for mistakes in range(1, _MOST_MISTAKES + 1):
        suspects: set[int] = set()
        for wrong in combinations(numbers, mistakes):
            if _count(rules, [history[number - 1] for number in numbers if number not in wrong]):
                suspects.update(wrong)
        if suspects:
            return mistakes, sorted(suspects)
    return _MOST_MISTAKES + 1, list(numbers)


def advice_on(rules: Rules, history: History, palette: Palette) -> dict[str, Any]:
    guess, remaining = advise(rules, history)
    mistakes, suspects = (0, []) if guess else _suspects(rules, history)
    free = Rules(rules.pegs, rules.colours, rules.rows, rules.pegs)
    return {
        "rules": {"pegs": rules.pegs, "colours": rules.colours, "repeats": rules.max_repeats},
        "rows": [
            {
                "guess": palette.write(row),
                "exact": exact(clue),
                "misplaced": misplaced(clue),
                "remaining": _count(rules, history[:number]),
            }
            for number, (row, clue) in enumerate(history, 1)
        ],
        "remaining": remaining,
        "guess": guess and palette.write(guess),
        "guess_names": guess and [palette.names[peg - 1] for peg in guess],
        "probe": guess is not None and not _could_be_the_code(rules, history, guess),
        "least_mistakes": mistakes,
        "suspect_rows": suspects,
        "fits_free_repeats": bool(remaining or _count(free, history)),
    }


def _could_be_the_code(rules: Rules, history: History, code: bytes) -> bool:
    return not rules.secret_fault(code) and all(score(code, row) == clue for row, clue in history)


def codes_that_fit(rules: Rules, history: History, palette: Palette) -> list[str]:
    codes = Codes(rules)
    left = codes.legal
    for row in history:
        left &= codes.fitting(*row)
    return sorted(map(palette.write, islice(codes.each(left), MOST_LISTED)))


def proofs_from(rules: Rules, history: History) -> dict[Fact, Rows]:
    return {Fact(kind, colour, slot): rows for kind, colour, slot, rows in deduce(rules, history)}


def as_deductions(proofs: dict[Fact, Rows], palette: Palette) -> list[dict[str, Any]]:
    """Slots and rows count from 1 here, as they do for a person."""
    return [
        {
            "kind": kind,
            "colour": palette.names[colour - 1],
            "slot": None if slot is None else slot + 1,
            "rows": [row + 1 for row in rows],
        }
        for (kind, colour, slot), rows in proofs.items()
    ]
