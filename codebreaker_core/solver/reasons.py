"""Finds the simplest fact that the player lacks, and the rows that prove it.

Fewer rows are simpler. Among as many, the order is absent, present, at, not at; slot; colour.
"""

from ..compat import TYPE_CHECKING, const
from .placing import AT, BITS, NOT_AT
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
        self.begin(rules, history)
        self.known = known
        self.fact = None

    def plan(self) -> "Work":
        yield from Prover.plan(self)
        yield from self.simplest(len(self.history))

    def simplest(self, count: int) -> "Work":
        """Try the sets of the first `count` rows, the smallest first, while patience lasts."""
        rules = self.rules
        self.fact = None
        began = self.spent
        facts = [0] * (rules.colours + 1)
        for bit in range(BITS):
            kind, slot = kind_of(bit)
            if (slot or 0) < rules.pegs:
                for colour in range(1, len(facts)):
                    yield 110
                    facts[colour] |= (not self.known(kind, colour, slot)) << bit
        everything = (1 << count) - 1
        for cost in self.prove(everything, facts):
            yield cost
            if self.spent - began > _GLANCE and not facts[0]:
                break
        if facts[0]:
            return
        # The rules alone prove something only if no colour can be left out.
        for size in range(int((rules.colours - 1) * rules.max_repeats >= rules.pegs), count + 1):
            for rows in sets_of(size, count):
                if not any(facts):
                    return
                proved = facts[:]
                for cost in self.prove(rows, proved):
                    yield cost
                    if self.fact:
                        if self.spent - began > _TIES:
                            return
                    elif 1 < size < count and self.spent - began > _PATIENCE:
                        yield from self.prove(everything, facts)
                        yield from self.shorten(everything, facts)
                        yield from self._choose(self.rows, facts, facts)
                        return
                yield from self._choose(rows, proved, facts)
            if self.fact:
                return

    def shorten(self, rows: int, facts: "Facts") -> "Work":
        """Drop each row without which some of `facts` are still proved, and keep only those.

        That leaves in `self.rows` a proof of each, with no needless row.
        """
        for row in range(len(self.history) - 1, -1, -1):
            if rows >> row & 1 and any(facts):
                proved = facts[:]
                yield from self.prove(rows ^ 1 << row, proved)
                if any(proved):
                    rows ^= 1 << row
                    facts[:] = proved
        self.rows = rows

    def _choose(self, rows: int, proved: "Facts", facts: "Facts") -> "Work":
        """Take the first of `proved`, and leave in `facts` only those that come before it."""
        for bit in range(BITS if any(proved) else 0):
            yield 200
            for colour in range(len(facts)):
                if proved[colour] >> bit & 1:
                    yield 700
                    kind, slot = kind_of(bit)
                    self.fact = kind, colour, slot, members(rows)
                    for other in range(len(facts)):
                        facts[other] &= (1 << bit + (other < colour)) - 1
                    return


def kind_of(bit: int) -> "tuple[str, int | None]":
    """The kind and the slot that a bit of a colour's facts stands for."""
    if bit < AT:
        return "present" if bit else "absent", None
    return "at" if bit < NOT_AT else "not at", (bit - AT) % 7


def members(rows: int) -> "tuple[int, ...]":
    return tuple(row for row in range(30) if rows >> row & 1)


def sets_of(size: int, count: int) -> "Iterator[int]":
    """Every set of `size` of the first `count` rows, in order of value (Gosper's method)."""
    rows = (1 << size) - 1
    while not rows >> count:
        yield rows
        if not rows:
            return
        lowest = rows & -rows
        rows = rows + lowest | (rows ^ rows + lowest) // lowest >> 2
