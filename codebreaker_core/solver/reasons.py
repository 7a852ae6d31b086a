"""Finds the simplest fact that the player lacks, and the rows that prove it.

Fewer rows are simpler. Among as many, the order is absent, present, at, not at; slot; colour.
"""

from ..compat import TYPE_CHECKING, const
from .placing import _ABSENT, _AT, _NO_CODE, _PRESENT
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


class Reasoner(Prover):
    """Once `step` is True, `fact` is `(kind, colour, slot, rows)`, or None if none was found.

    If it ran `out_of_time`, the proof may have a needless row, or a fact may have been missed.
    """

    fact: "Fact | None" = None

    def start(self, rules: "Rules", history: "History", known: "Known") -> None:
        """The first steps ask `known(kind, colour, slot)` about every fact there could be."""
        self._begin(rules, history)
        self._known = known
        self.fact = None
        self.out_of_time = False

    def _plan(self) -> "Work":
        return self._simplest(len(self.history), _DEADLINE)

    def _simplest(self, count: int, deadline: int) -> "Work":
        """Set `fact` from the first `count` rows."""
        yield from self._fill_tables()
        rules = self.rules
        self.fact = None
        self._spent = 0
        enough, patience = deadline, _PATIENCE
        if rules.pegs <= 5:
            enough, patience = deadline * 2 // 7, _PATIENCE // 2
        facts = [0] * (_AT + 2 * rules.pegs)
        facts[_PRESENT] = _NO_CODE
        for index in range(len(facts)):
            yield 350
            kind, _, slot, _ = self._spell(index, 0, 0)
            for colour in range(1, rules.colours + 1):
                yield 80
                facts[index] |= (not self._known(kind, colour, slot)) << colour
        everything = (1 << count) - 1
        for cost in self._prove(everything, facts, facts, deadline):
            yield cost
            if self._spent > _GLANCE and facts[_PRESENT] < _NO_CODE:
                break
        if facts[_PRESENT] < _NO_CODE:
            yield from self._from_few_rows(count, facts, patience, enough)
            if not self.fact:
                yield from self._from_no_exact_mark(count, facts)
            if not self.fact:
                yield from self._from_all_rows(everything, facts, enough, deadline)
        self.out_of_time = self._spent > (enough if self.fact else deadline)

    def _from_few_rows(self, count: int, facts: "Facts", patience: int, enough: int) -> "Work":
        """Try sets of rows, the smallest first, until one proves a fact or they take too long."""
        all_tried = True
        for size in range(count + 1):
            for rows in _sets_of(size, count):
                stop = _TIES if self.fact else patience if size > 1 else enough // 3
                if self._spent > stop or not any(facts):
                    return
                stop = min(stop, self._spent + enough // 8)
                proved = facts[:] if size < count else facts
                yield from self._prove(rows, proved, proved, stop)
                if self._spent > stop:
                    all_tried = False
                else:
                    yield from self._choose(rows, proved, facts)
            if self.fact or not all_tried:
                return

    def _from_no_exact_mark(self, count: int, facts: "Facts") -> "Work":
        """It takes no search to see that none of such a row's pegs is in its place."""
        for row in range(count):
            yield 150
            guess, clue = self.history[row]
            for slot, colour in enumerate(guess):
                if clue < 16 and facts[slot - len(guess)] >> colour & 1:
                    self.fact = "not at", colour, slot, (row,)
                    return

    def _from_all_rows(self, rows: int, facts: "Facts", enough: int, deadline: int) -> "Work":
        """Seek one kind of fact in one slot at a time, which is far quicker than all at once.

        A fact is sought until the `deadline`, and its proof shortened until the time is `enough`.
        """
        pegs = self.rules.pegs
        # The quickest come first: present, absent, not at, and then at.
        for index in (_PRESENT, _ABSENT) + tuple(range(-pegs, _AT + pegs)):
            proved = [0] * len(facts)
            proved[index] = facts[index]
            if proved[index]:
                yield from self._prove(rows, proved, facts, deadline)
            if self._spent > deadline:
                return
            if proved[index]:
                for width in (8, 3, 1) if rows >> 8 else (1,):
                    rows = yield from self._shorten(rows, proved, width, enough)
                yield from self._choose(rows, proved, facts)
                return

    def _shorten(self, rows: int, facts: "Facts", width: int, stop: int) -> "Answer[int]":
        """Drop rows, `width` at a time, while some of `facts` are still proved. Keep only those.

        Returns a proof of each. A width of 1 leaves it no needless row.
        """
        for row in range(len(self.history) - width, -1, -width):
            fewer = rows & ~((1 << width) - 1 << row)
            if fewer != rows:
                proved = facts[:]
                yield from self._prove(fewer, proved, proved, stop)
                if self._spent > stop:
                    break
                if any(proved):
                    rows = fewer
                    facts[:] = proved
        return rows

    def _choose(self, rows: int, proved: "Facts", facts: "Facts") -> "Work":
        """Take the first of `proved`, and leave in `facts` only those that come before it."""
        for index in range(len(proved)):
            if proved[index]:
                yield 900
                colour = 1
                while not proved[index] >> colour & 1:
                    colour += 1
                self.fact = self._spell(index, colour, rows)
                facts[index] &= (1 << colour) - 1
                for later in range(index + 1, len(facts)):
                    facts[later] = 0
                return

    def _spell(self, index: int, colour: int, rows: int) -> "Fact":
        proof: "tuple[int, ...]" = ()
        for row in range(len(self.history)):
            if rows >> row & 1:
                proof += (row,)
        if index < _AT:
            return "present" if index else "absent", colour, None, proof
        negated, slot = divmod(index - _AT, self.rules.pegs)
        return "not at" if negated else "at", colour, slot, proof


def _sets_of(size: int, count: int) -> "Iterator[int]":
    """Every set of `size` of the first `count` rows, in order of value (Gosper's method)."""
    rows = (1 << size) - 1
    while not rows >> count:
        yield rows
        if not rows:
            return
        lowest = rows & -rows
        rows = rows + lowest | (rows ^ rows + lowest) // lowest >> 2
