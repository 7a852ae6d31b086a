"""Finds which clue may be the wrong one, when no code fits them all."""

from ..compat import TYPE_CHECKING
from .placing import _AT, _NO_CODE, _PRESENT
from .proving import _NEVER, Prover

if TYPE_CHECKING:
    from ..compat import History
    from ..rules import Rules
    from .workspace import Work


class Suspects(Prover):
    """Once `step` is True, `rows` has the index of each row without which some code fits.

    It is empty if two or more clues are wrong, and has every row if none need be.
    """

    rows: "tuple[int, ...]" = ()

    def start(self, rules: "Rules", history: "History") -> None:
        self._begin(rules, history)
        self.rows = ()

    def _plan(self) -> "Work":
        yield from self._fill_tables()
        self.rows = ()
        facts = [0] * (_AT + 2 * self.rules.pegs)
        everything = (1 << len(self.history)) - 1
        for row in range(len(self.history)):
            facts[_PRESENT] = _NO_CODE
            self._spent = 0
            yield from self._prove(everything ^ 1 << row, facts, facts, _NEVER)
            if not facts[_PRESENT]:
                self.rows += (row,)
