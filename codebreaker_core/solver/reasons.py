"""Finds the simplest fact that the player lacks, and the rows that prove it.

Fewer rows are simpler. Among as many, the order is absent, present, at, not at; slot; colour.
"""

from ..compat import TYPE_CHECKING, const
from .placing import _AT, _BITS, _NOT_AT
from .proving import Prover

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..compat import History
    from ..rules import Rules
    from .placing import Facts
    from .workspace import Work

    Fact = tuple[str, int, int | None, tuple[int, ...]]
    Known = Callable[[str, int, int | None], object]

# How many microseconds into the work each of these ends:
_GLANCE = const(100000)  # striking out what even all the rows do not prove
_TIES = const(300000)  # looking for a simpler kind of fact from as many rows
_PATIENCE = const(1500000)  # trying every set of two rows or more


class Reasoner(Prover):
    """Once `step` is True, `fact` is `(kind, colour, slot, rows)`, or None if there is none."""

    fact: "Fact | None" = None

    def start(self, rules: "Rules", history: "History", known: "Known") -> None:
        """The first steps ask `known(kind, colour, slot)` about every fact there could be."""
        self._begin(rules, history)
        self._known = known
        self.fact = None

    def _plan(self) -> "Work":
        yield from Prover._plan(self)
        yield from self._simplest(len(self.history))

    def _simplest(self, count: int) -> "Work":
        """Try the sets of the first `count` rows, the smallest first, while patience lasts."""
        rules = self.rules
        self.fact = None
        began = self._spent
        facts = [0] * (rules.colours + 1)
        for bit in range(_BITS):
            yield 350
            kind, _, slot, _ = self._spell(bit, 0, 0)
            if (slot or 0) < rules.pegs:
                for colour in range(1, len(facts)):
                    yield 80
                    facts[colour] |= (not self._known(kind, colour, slot)) << bit
        everything = (1 << count) - 1
        for cost in self._prove(everything, facts):
            yield cost
            if self._spent - began > _GLANCE and not facts[0]:
                break
        if facts[0]:
            return
        # The rules alone prove something only if no colour can be left out.
        for size in range(int((rules.colours - 1) * rules.max_repeats >= rules.pegs), count + 1):
            for rows in _sets_of(size, count):
                if not any(facts):
                    return
                proved = facts[:]
                for cost in self._prove(rows, proved):
                    yield cost
                    if self.fact:
                        if self._spent - began > _TIES:
                            return
                    elif 1 < size < count and self._spent - began > _PATIENCE:
                        yield from self._prove(everything, facts)
                        yield from self._shorten(everything, facts)
                        yield from self._choose(self._proof, facts, facts)
                        return
                yield from self._choose(rows, proved, facts)
            if self.fact:
                return

    def _shorten(self, rows: int, facts: "Facts") -> "Work":
        """Drop each row without which some of `facts` are still proved, and keep only those.

        That leaves in `self._proof` a proof of each, with no needless row.
        """
        for row in range(len(self.history) - 1, -1, -1):
            if rows >> row & 1 and any(facts):
                proved = facts[:]
                yield from self._prove(rows ^ 1 << row, proved)
                if any(proved):
                    rows ^= 1 << row
                    facts[:] = proved
        self._proof = rows

    def _choose(self, rows: int, proved: "Facts", facts: "Facts") -> "Work":
        """Take the first of `proved`, and leave in `facts` only those that come before it."""
        for bit in range(_BITS if any(proved) else 0):
            yield 200
            for colour in range(len(facts)):
                if proved[colour] >> bit & 1:
                    yield 700
                    self.fact = self._spell(bit, colour, rows)
                    for other in range(len(facts)):
                        facts[other] &= (1 << bit + (other < colour)) - 1
                    return

    def _spell(self, bit: int, colour: int, rows: int) -> "Fact":
        proof: "tuple[int, ...]" = ()
        for row in range(len(self.history)):
            if rows >> row & 1:
                proof += (row,)
        if bit < _AT:
            return "present" if bit else "absent", colour, None, proof
        return "at" if bit < _NOT_AT else "not at", colour, (bit - _AT) % 7, proof


def _sets_of(size: int, count: int) -> "Iterator[int]":
    """Every set of `size` of the first `count` rows, in order of value (Gosper's method)."""
    rows = (1 << size) - 1
    while not rows >> count:
        yield rows
        if not rows:
            return
        lowest = rows & -rows
        rows = rows + lowest | (rows ^ rows + lowest) // lowest >> 2
