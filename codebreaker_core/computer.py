"""The computer as a player. It is given its own guesses and their clues, and never the code."""

from .compat import TYPE_CHECKING
from .junior import fitting_codes
from .numbered import scramble
from .rules import MAX_ROWS, Rules, require

if TYPE_CHECKING:
    from .compat import History
    from .junior import JuniorRows
    from .solver.search import Search

BEGINNER = 1
CLEVER = 2
MASTER = 3
# Below MASTER it plays any code that fits the clues it remembers: this many of the last.
_MEMORY = (0, 2, 4)
# Junior clues say more, so it remembers fewer of them.
_JUNIOR_MEMORY = (0, 1, 2, MAX_ROWS)


def _shuffled(count: int, seed: int) -> "list[int]":
    return sorted(range(count), key=lambda item: scramble(scramble(seed) ^ item))


class Computer:
    """The solver's play is fixed, so `seed` renames colours and slots: no code always beats it."""

    def __init__(self, rules: "Rules", strength: int, seed: int) -> None:
        if not isinstance(rules, Rules):
            raise ValueError("the rules must be a Rules, not %r" % (rules,))
        require("the strength", strength, BEGINNER, MASTER)
        if not isinstance(seed, int):
            raise ValueError("the seed must be a whole number, not %r" % (seed,))
        self._rules = rules
        self._strength = strength
        self._seed = seed
        self._slots = _shuffled(rules.pegs, seed)
        self._colours = _shuffled(rules.colours, seed ^ 0xFFFFFF)
        self._variety = 0

    def question(self, history: "History") -> "tuple[Rules, History, bool, int]":
        """The arguments for the search that finds its next guess."""
        renamed = [
            (bytes(self._colours.index(guess[slot] - 1) + 1 for slot in self._slots), clue)
            for guess, clue in history
        ]
        if self._strength == MASTER:
            return self._rules, renamed, True, 0
        self._variety = scramble(self._seed + len(history)) + 1
        return self._rules, renamed[-_MEMORY[self._strength] :], not history, self._variety

    def guess(self, search: "Search") -> bytes:
        """Once that search is done."""
        advice = bytearray(search.guess)
        if not search.want_guess:
            search.fitting_code(self._variety, advice)
        row = bytearray(self._rules.pegs)
        for index, slot in enumerate(self._slots):
            row[slot] = self._colours[advice[index] - 1] + 1
        return bytes(row)

    def junior_guess(self, rows: "JuniorRows") -> bytes:
        """Its next guess on Starter, which needs no search: a code that fits the junior clues."""
        codes = fitting_codes(self._rules, rows[-_JUNIOR_MEMORY[self._strength] :])
        return codes[scramble(self._seed + len(rows)) % len(codes)]
