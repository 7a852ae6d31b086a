"""Everything that a history proves, for a caller that can wait."""

from ..compat import TYPE_CHECKING, const
from .placing import _AT, _NO_CODE, _PRESENT
from .proving import _NEVER
from .reasons import Reasoner, _sets_of
from .workspace import Workspace

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..compat import History
    from ..rules import Rules
    from .placing import Facts
    from .reasons import Fact
    from .workspace import Work

# Every set of rows is tried, the smallest first, for this many of a board's microseconds.
_PATIENCE = const(150000000)


class Deductions(Reasoner):
    """Runs each piece of work to its end with `sum`, which adds up what it would cost a board."""

    def __init__(self, rules: "Rules", history: "History") -> None:
        super().__init__(Workspace())
        self._begin(rules, history)
        sum(self._fill_tables())
        self._facts = [(2 << rules.colours) - 2] * (_AT + 2 * rules.pegs)
        self._facts[_PRESENT] |= _NO_CODE
        # The size of the proof, the index in `_facts`, the colour and the rows: simplest first.
        self._found: "list[tuple[int, int, int, int]]" = []

    def in_order(self) -> "Iterator[Fact]":
        facts = self._facts
        count = len(self.history)
        everything = (1 << count) - 1
        sum(self._prove(everything, facts, facts, _NEVER))
        if facts[_PRESENT] & _NO_CODE:
            return
        spent = size = 0
        while any(facts):
            for rows in _sets_of(size, count):
                proved = facts[:]
                spent += sum(self._prove(rows, proved, proved, _NEVER))
                self._keep(proved, rows)
                if not any(facts) or size > 1 and spent > _PATIENCE:
                    break
            # Every smaller set has failed, so none of these proofs is shorter than those before.
            while size > 1 and spent > _PATIENCE and any(facts):
                sum(self._keep_shortened(everything))
            self._found.sort(reverse=True)
            while self._found:
                _, index, colour, rows = self._found.pop()
                yield self._spell(index, colour, rows)
            size += 1

    def _keep_shortened(self, rows: int) -> "Work":
        proved = self._facts[:]
        self._keep(proved, (yield from self._shorten(rows, proved, 1, _NEVER)))

    def _keep(self, proved: "Facts", rows: int) -> None:
        size = sum(rows >> row & 1 for row in range(len(self.history)))
        for index, colours in enumerate(proved):
            self._facts[index] &= ~colours
            for colour in range(1, self.rules.colours + 1):
                if colours >> colour & 1:
                    self._found.append((size, index, colour, rows))
