"""Compares each row of a finished game with the row that the computer would have played there.

A row's *average* is the number of codes that it leaves, over all the codes that fitted before it.
If its clues part those N codes into groups, that is the sum of the groups' squares, divided by N.
"""

from collections import namedtuple

from ..compat import TYPE_CHECKING, const
from ..scoring import score

if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import NamedTuple, TypeVar

    from ..compat import History
    from ..rules import Rules
    from .search import Search

    Result = TypeVar("Result")
    Sliced = Generator[None, None, Result]  # it pauses after each slice
    Groups = dict[int | bytes, int]  # how many codes give each clue

    class Comparison(NamedTuple):
        its_row: bytes
        your_tenths: int
        its_tenths: int
        exact: bool
else:
    Comparison = namedtuple("Comparison", ("its_row", "your_tenths", "its_tenths", "exact"))

_BATCH = const(127)  # the codes that a search can list at once
_MOST_LISTED = const(8 * 127)  # of long codes
_LONGEST_COUNTED = const(5)  # pegs. To count each group of longer codes takes up to a minute.
# An estimate takes this many samples, and then more until it has used this many slices.
_FEWEST_SAMPLES = const(4)
_SAMPLING_SLICES = const(1000)


class Study:
    """Its results appear one by one as `step` is called, and `news` counts them.

    `counts` has the codes left before each row and after the last, or 0 until known.
    `comparisons` has None until known. `its_game` is the computer's own game against the secret.
    """

    def __init__(self, rules: "Rules", secret: bytes, history: "History") -> None:
        self.rules = rules
        self.secret = secret
        self.history = history
        self.counts = [rules.secret_count()] + [0] * len(history)
        self.comparisons: "list[Comparison | None]" = [None] * len(history)
        self.its_game: "History" = []
        self.wanted = 0  # the row to compare next, if it has not been
        self.news = self._slices = 0
        self._work: "Sliced[None] | None" = None

    def start(self, search: "Search") -> None:
        self._work = self._plan(search)

    def step(self) -> bool:
        """Think for one slice. True when all is known."""
        self._slices += 1
        for _ in self._work or ():
            return False
        self._work = None  # which lets go of the search
        return True

    def it_has_won(self) -> bool:
        return bool(self.its_game) and self.its_game[-1][0] == self.secret

    def _plan(self, search: "Search") -> "Sliced[None]":
        history, counts = self.history, self.counts
        comparisons = self.comparisons
        certain = Comparison(self.secret, 10, 10, True)
        for row in range(len(history)):
            if counts[row] == 1:
                counts[row + 1], comparisons[row] = 1, certain
            else:
                counts[row + 1] = yield from self._count(search, history[: row + 1])
            self.news += 1
        while None in comparisons:
            row = comparisons.index(None) if comparisons[self.wanted] else self.wanted
            its_row = yield from self._choose(search, history[:row])
            comparisons[row] = yield from self._compare(search, row, its_row)
            self.news += 1
        while not self.it_has_won():
            its_row = yield from self._choose(search, self.its_game)
            self.its_game.append((its_row, score(self.secret, its_row)))
            self.news += 1

    def _count(self, search: "Search", history: "History") -> "Sliced[int]":
        yield
        search.start(self.rules, history, False)
        yield from _finish(search)
        return search.remaining

    def _choose(self, search: "Search", history: "History") -> "Sliced[bytes]":
        yield
        search.start(self.rules, history, True)
        yield from _finish(search)
        return bytes(search.guess[: self.rules.pegs])

    def _compare(self, search: "Search", row: int, its_row: bytes) -> "Sliced[Comparison]":
        before, codes = self.history[:row], self.counts[row]
        your_row = self.history[row][0]
        yours: "Groups" = {}
        its: "Groups" = {}
        both = (your_row, yours), (its_row, its)
        short = self.rules.pegs <= _LONGEST_COUNTED
        if codes <= (_BATCH if short else _MOST_LISTED) and self._can_list(before):
            for first in range(0, codes, _BATCH):
                search.start(self.rules, before, False, 1, first)
                yield from _sort_sample(search, both)
        elif short or codes <= _MOST_LISTED:
            yours = its = yield from self._count_groups(search, row, your_row)
            if its_row != your_row:
                its = yield from self._count_groups(search, row, its_row)
        else:
            samples, stop = 0, self._slices + _SAMPLING_SLICES
            while samples < _FEWEST_SAMPLES or self._slices < stop:
                samples += 1
                search.start(self.rules, before, False, samples)
                yield from _sort_sample(search, both)
            return Comparison(
                its_row, _estimate(yours, codes, samples), _estimate(its, codes, samples), False
            )
        return Comparison(its_row, _average(yours), _average(its), True)

    def _can_list(self, history: "History") -> bool:
        """Under a limit on repeats, a list may hold one filling of unplayed colours twice."""
        rules = self.rules
        played = {peg for guess, _ in history for peg in guess if peg}
        return len(played) >= rules.colours - 1 or not 1 < rules.max_repeats < rules.pegs

    def _count_groups(self, search: "Search", row: int, guess: bytes) -> "Sliced[Groups]":
        groups: "Groups" = {}
        for marks in range(self.rules.pegs + 1):
            for exact in range(marks + 1):
                if sum(groups.values()) < self.counts[row]:
                    clue = 15 * exact + marks
                    groups[clue] = yield from self._count(
                        search, self.history[:row] + [(guess, clue)]
                    )
        return groups


def _finish(search: "Search") -> "Sliced[None]":
    yield
    while not search.step():
        yield


def _sort_sample(search: "Search", rows: "tuple[tuple[bytes, Groups], ...]") -> "Sliced[None]":
    """Add the codes that the search keeps to the groups of each of these rows."""
    yield from _finish(search)
    code = bytearray(search.rules.pegs)
    for number in range(search.space.size):
        yield
        search.fitting_code(number, code)
        for guess, groups in rows:
            _add(groups, score(code, guess))
    yield


def _add(groups: "Groups", clue: "int | bytes") -> None:
    groups[clue] = groups.get(clue, 0) + 1


def _average(groups: "Groups") -> int:
    """In tenths, rounded."""
    codes = sum(groups.values())
    return (20 * sum(size * size for size in groups.values()) + codes) // (2 * codes)


def _estimate(groups: "Groups", codes: int, samples: int) -> int:
    """In tenths, from the share of the sampled pairs of codes that give the same clue."""
    drawn = sum(groups.values())
    alike = sum(size * (size - 1) for size in groups.values())
    # One sample never holds a code twice, so it lacks the pair of each code with itself.
    return min(10 * codes * alike // (drawn * (drawn - 1)) + 10 // samples, 10 * codes)
