"""Finds the simplest fact that the player lacks, and the rows that prove it.

Fewer rows are simpler. Among as many, the order is absent, present, at, not at; slot; colour.
"""

from ..compat import TYPE_CHECKING, const
from .placing import _AT, _BITS, _NOT_AT
from .proving import Prover

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import TypeVar

    from ..compat import History
    from ..rules import Rules
    from .placing import Facts
    from .workspace import Work

    Fact = tuple[str, int, int | None, tuple[int, ...]]
    Known = Callable[[str, int, int | None], object]
    Result = TypeVar("Result")
    Answer = Generator[int, None, Result]  # work that ends with a result

# How many microseconds into the work each of these ends:
_GLANCE = const(100000)  # striking out what even all the rows do not prove
_TIES = const(300000)  # looking for a simpler kind of fact from as many rows
# Codes of up to five pegs get less of these two:
_PATIENCE = const(700000)  # trying every set of two rows or more
_DEADLINE = const(2250000)  # all of it. With the loop's own work, a player waits under 3 s.
_NEVER = 500000000  # not `const`, which would hide it from the jobs that import it
# The bits of "present", of "absent", of "not at" for each slot, and of "at".
_QUICKEST_FIRST = (1, 0, 9, 10, 11, 12, 13, 14, 15, 2, 3, 4, 5, 6, 7, 8)


class Reasoner(Prover):
    """Once `step` is True, `fact` is `(kind, colour, slot, rows)`, or None if none was found.

    If it ran `out_of_time`, the proof may have a needless row, or a fact may have been missed.
    """

    fact: "Fact | None" = None
    out_of_time = False

    def start(self, rules: "Rules", history: "History", known: "Known") -> None:
        """The first steps ask `known(kind, colour, slot)` about every fact there could be."""
        self._begin(rules, history)
        self._known = known
        self.fact = None

    def _plan(self) -> "Work":
        yield from self._fill_tables()
        yield from self._simplest(len(self.history), _DEADLINE)

    def _simplest(self, count: int, deadline: int) -> "Work":
        """Set `fact` from the first `count` rows."""
        rules = self.rules
        self.fact = None
        self.out_of_time = False
        self._spent = 0
        enough, patience = deadline, _PATIENCE
        if rules.pegs <= 5:
            enough, patience = deadline * 2 // 7, _PATIENCE // 2
        facts = [1] + [0] * rules.colours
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
            if self._spent > (enough if facts[0] else _GLANCE):
                self.out_of_time = bool(facts[0])
                break
        if not facts[0]:
            yield from self._from_few_rows(count, facts, patience, enough)
            if not self.fact:
                yield from self._from_no_exact_mark(count, facts)
            if not self.fact:
                yield from self._from_all_rows(everything, facts, enough, deadline)

    def _from_few_rows(self, count: int, facts: "Facts", patience: int, enough: int) -> "Work":
        """Try sets of rows, the smallest first, until one proves a fact or they take too long."""
        rules = self.rules
        all_tried = True
        # The rules alone prove something only if no colour can be left out.
        for size in range(int((rules.colours - 1) * rules.max_repeats >= rules.pegs), count + 1):
            for rows in _sets_of(size, count):
                stop = _TIES if self.fact else patience if size > 1 else enough // 3
                if self._spent > stop or not any(facts):
                    return
                proved = facts[:] if size < count else facts
                if (yield from self._try(rows, proved, min(stop, self._spent + enough // 8))):
                    yield from self._choose(rows, proved, facts)
                else:
                    all_tried = False
            if self.fact or not all_tried:
                return

    def _from_no_exact_mark(self, count: int, facts: "Facts") -> "Work":
        """It takes no search to see that none of such a row's pegs is in its place."""
        for row in range(count):
            yield 150
            guess, clue = self.history[row]
            for slot, colour in enumerate(guess):
                if clue < 16 and facts[colour] >> _NOT_AT + slot & 1:
                    self.fact = "not at", colour, slot, (row,)
                    return

    def _from_all_rows(self, rows: int, facts: "Facts", enough: int, deadline: int) -> "Work":
        """Seek one kind of fact in one slot at a time, which is far quicker than all at once.

        A fact is sought until the `deadline`, and its proof shortened until the time is `enough`.
        """
        for bit in _QUICKEST_FIRST:
            yield 150
            sought = 0
            for bits in facts:
                sought |= bits & 1 << bit
            if sought and not (yield from self._try(rows, facts, deadline, sought)):
                self.out_of_time = True
                return
            proved = facts[:]
            for colour in range(len(facts)):
                proved[colour] &= sought
            if any(proved):
                for width in (8, 3, 1) if rows >> 8 else (1,):
                    rows = yield from self._shorten(rows, proved, width, enough)
                yield from self._choose(rows, proved, facts)
                return

    def _try(self, rows: int, facts: "Facts", stop: int, sought: int = -1) -> "Answer[bool]":
        """Like `_prove`, but it gives up at that time. Returns whether it finished."""
        for cost in self._prove(rows, facts, sought):
            if self._spent > stop:
                return False
            yield cost
        return True

    def _shorten(self, rows: int, facts: "Facts", width: int, stop: int) -> "Answer[int]":
        """Drop rows, `width` at a time, while some of `facts` are still proved. Keep only those.

        Returns a proof of each. A width of 1 leaves it no needless row.
        """
        for row in range(len(self.history) - width, -1, -width):
            fewer = rows & ~((1 << width) - 1 << row)
            if fewer != rows:
                proved = facts[:]
                if not (yield from self._try(fewer, proved, stop)):
                    self.out_of_time = True
                    break
                if any(proved):
                    rows = fewer
                    facts[:] = proved
        return rows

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
