"""Everything that a history proves, for a caller that can wait."""

from ..compat import TYPE_CHECKING, const
from .placing import AT, BITS, NOT_AT
from .proving import Prover
from .reasons import Reasoner, kind_of, members, sets_of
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


def deductions(rules: "Rules", history: "History") -> "Iterator[Fact]":
    reasoner = Reasoner(Workspace())
    reasoner.begin(rules, history)  # outside the generator, so that a bad row raises at once
    return _in_order(reasoner)


def _in_order(reasoner: Reasoner) -> "Iterator[Fact]":
    rules = reasoner.rules
    count = len(reasoner.history)
    everything = (1 << count) - 1
    slots = (1 << rules.pegs) - 1
    facts = [(1 << AT) - 1 | slots << AT | slots << NOT_AT] * (rules.colours + 1)
    _finish(Prover.plan(reasoner))
    _finish(reasoner.prove(everything, facts))
    if facts[0]:
        return
    spent = size = 0
    while any(facts):
        found: "list[tuple[int, int, int, int]]" = []
        for rows in sets_of(size, count):
            proved = facts[:]
            spent += _finish(reasoner.prove(rows, proved))
            _move(proved, rows, facts, found)
            if not any(facts) or size > 1 and spent > _PATIENCE:
                break
        # Every smaller set has failed, so none of these proofs is shorter than those before.
        while size > 1 and spent > _PATIENCE and any(facts):
            proved = facts[:]
            _finish(reasoner.shorten(everything, proved))
            _move(proved, reasoner.rows, facts, found)
        for _, bit, colour, rows in sorted(found):
            kind, slot = kind_of(bit)
            yield kind, colour, slot, members(rows)
        size += 1


def _finish(work: "Work") -> int:
    """Returns what the work would have cost a board."""
    return sum(work)


def _move(
    proved: "Facts", rows: int, facts: "Facts", found: "list[tuple[int, int, int, int]]"
) -> None:
    """From `facts` to `found`, where each sorts by how simple it is."""
    for colour, bits in enumerate(proved):
        if bits:
            facts[colour] &= ~bits
            size = len(members(rows))
            found.extend((size, bit, colour, rows) for bit in range(BITS) if bits >> bit & 1)
