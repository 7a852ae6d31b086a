"""Orders what the clues prove into steps that a person can follow, each resting on those before."""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker_core.rules import Rules

from .codes import Codes, without
from .rows import History

Rows = tuple[int, ...]


class Fact(NamedTuple):
    kind: str
    colour: int
    slot: int | None

    def holds_for(self, code: bytes) -> bool:
        found = self.colour in code if self.slot is None else code[self.slot] == self.colour
        return found == self.is_positive()

    def is_positive(self) -> bool:
        return self.kind in ("present", "at")


class Step(NamedTuple):
    facts: list[Fact]
    rows: Rows
    uses_earlier_steps: bool = False


def chain_of(rules: Rules, history: History, proofs: dict[Fact, Rows]) -> list[Step]:
    """`proofs` has every fact, simplest first, with the rows that prove it on their own."""
    reasoner = _Reasoner(rules, history)
    return reasoner.needed(reasoner.steps(proofs), _conclusions(rules, proofs))


def _conclusions(rules: Rules, facts: Iterable[Fact]) -> set[Fact]:
    """Leaves out what follows at a glance from another fact."""
    placed = {fact for fact in facts if fact.kind == "at"}
    if len(placed) == rules.pegs:
        return placed
    slots, colours = {fact.slot for fact in placed}, [fact.colour for fact in placed]
    settled = {fact.colour for fact in facts if fact.kind == "absent"}
    settled |= {colour for colour in colours if colours.count(colour) == rules.max_repeats}
    return {
        fact
        for fact in facts
        if not (fact.kind == "not at" and (fact.slot in slots or fact.colour in settled))
        and not (fact.kind == "present" and fact.colour in colours)
    }


class _Reasoner:
    def __init__(self, rules: Rules, history: History) -> None:
        self._codes = Codes(rules)
        self._fitting = [self._codes.fitting(*row) for row in history]

    def _left(self, codes: int, rows: Iterable[int] = (), facts: Iterable[Fact] = ()) -> int:
        """Those of the codes that agree with these rows and facts."""
        for row in rows:
            codes &= self._fitting[row]
        for fact in facts:
            if fact.slot is None:
                found = self._codes.containing[fact.colour]
            else:
                found = self._codes.at(fact.colour, fact.slot)
            codes = codes & found if fact.is_positive() else without(codes, found)
        return codes

    def _against(self, fact: Fact, codes: int) -> int:
        return codes ^ self._left(codes, facts=[fact])

    def _proved(self, facts: list[Fact], codes: int) -> list[Fact]:
        """A code that breaks one fact breaks many, which then need no test of their own."""
        proved = []
        while facts:
            fact, *facts = facts
            if against := self._against(fact, codes):
                code = self._codes.first(against)
                facts = [other for other in facts if other.holds_for(code)]
            else:
                proved.append(fact)
        return proved

    def steps(self, proofs: dict[Fact, Rows]) -> list[Step]:
        steps, pending, possible = [], list(proofs), self._codes.legal
        while pending:
            step = self._next_step(pending, possible, proofs[pending[0]])
            steps.append(step)
            pending = [fact for fact in pending if fact not in step.facts]
            possible = self._left(possible, facts=step.facts)
        return steps

    def _next_step(self, pending: list[Fact], possible: int, proof: Rows) -> Step:
        """With no row if it can, then with the one that tells most, and only then with several."""

        def step(*rows: int) -> Step:
            return Step(self._proved(pending, self._left(possible, rows)), rows)

        if (at_once := step()).facts:
            return at_once
        best = max(map(step, range(len(self._fitting))), key=lambda step: len(step.facts))
        if best.facts:
            return best
        against = self._against(pending[0], possible)
        for row in reversed(proof):
            fewer = tuple(other for other in proof if other != row)
            if not self._left(against, fewer):
                proof = fewer
        return step(*proof)

    def needed(self, steps: list[Step], conclusions: set[Fact]) -> list[Step]:
        """Works back from the conclusions, and keeps only the facts that they rest on."""
        wanted = set(conclusions)
        kept = []
        for number, step in reversed(list(enumerate(steps))):
            if facts := [fact for fact in step.facts if fact in wanted]:
                earlier = [fact for before in steps[:number] for fact in before.facts]
                grounds = self._grounds(Step(facts, step.rows), earlier, wanted)
                wanted.update(grounds)
                kept.append(Step(facts, step.rows, bool(grounds)))
        return kept[::-1]

    def _grounds(self, step: Step, earlier: list[Fact], wanted: set[Fact]) -> list[Fact]:
        """The earlier facts that a step needs. Those that will be said anyway are tried first."""
        fitting = self._left(self._codes.legal, step.rows)
        against = left = fitting ^ self._left(fitting, facts=step.facts)
        earlier = sorted(earlier, key=lambda fact: (fact not in wanted, fact.kind == "not at"))
        grounds = []
        while left:
            code = self._codes.first(left)
            grounds.append(next(fact for fact in earlier if not fact.holds_for(code)))
            left = self._left(left, facts=grounds[-1:])
        for fact in [fact for fact in reversed(grounds) if fact not in wanted]:
            fewer = [other for other in grounds if other != fact]
            if not self._left(against, facts=fewer):
                grounds = fewer
        return grounds
