"""Sets of codes, each held in one integer that has a bit for every possible code.

Extreme has ten million codes. Python intersects two such integers in under a millisecond.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from codebreaker_core.rules import Rules
from codebreaker_core.scoring import exact, misplaced


def without(codes: int, others: int) -> int:
    return codes ^ (codes & others)


class Codes:
    """The code 11..1 has the highest bit, and the others follow it in counting order."""

    def __init__(self, rules: Rules) -> None:
        self._pegs, self._colours = rules.pegs, rules.colours
        self._count: int = rules.colours**rules.pegs
        self._every = (1 << self._count) - 1
        # For each slot, how many codes in a run have the same colour there.
        self._runs = [rules.colours**slot for slot in reversed(range(rules.pegs))]
        self._last_colour_at = [self._every_so_often(run) for run in self._runs]
        self.legal = self._every
        self.containing: dict[int, int] = {}
        for colour in range(1, rules.colours + 1):
            at_least = self._copies_of(colour, rules.max_repeats + 1)
            self.containing[colour] = at_least[1]
            self.legal = without(self.legal, at_least[-1])

    def _every_so_often(self, run: int) -> int:
        codes, period = (1 << run) - 1, run * self._colours
        while period < self._count:
            codes |= codes << period
            period *= 2
        return codes & self._every

    def _in_at_least(self, sets: Iterable[int], most: int) -> list[int]:
        """Item n has the codes that are in n of the sets or more, for n from 0 to `most`."""
        at_least = [self._every] + [0] * most
        for codes in sets:
            for n in range(most, 0, -1):
                at_least[n] |= at_least[n - 1] & codes
        return at_least

    def _copies_of(self, colour: int, most: int) -> list[int]:
        return self._in_at_least((self.at(colour, slot) for slot in range(self._pegs)), most)

    def _in_exactly(self, sets: Iterable[int], number: int) -> int:
        at_least = self._in_at_least(sets, number + 1)
        return without(at_least[number], at_least[number + 1])

    def at(self, colour: int, slot: int) -> int:
        return self._last_colour_at[slot] << self._runs[slot] * (self._colours - colour)

    def fitting(self, guess: bytes, clue: int) -> int:
        """The legal codes that would earn this clue."""
        in_place = (self.at(colour, slot) for slot, colour in enumerate(guess) if colour)
        # A guess's second red peg earns a mark from a code that has two reds or more.
        marked = (
            codes
            for colour, copies in Counter(filter(None, guess)).items()
            for codes in self._copies_of(colour, copies)[1:]
        )
        marks = exact(clue) + misplaced(clue)
        return (
            self.legal & self._in_exactly(in_place, exact(clue)) & self._in_exactly(marked, marks)
        )

    def first(self, codes: int) -> bytes:
        number = self._count - codes.bit_length()
        return bytes(number // run % self._colours + 1 for run in self._runs)

    def each(self, codes: int) -> Iterator[bytes]:
        while codes:
            yield self.first(codes)
            codes ^= 1 << codes.bit_length() - 1
