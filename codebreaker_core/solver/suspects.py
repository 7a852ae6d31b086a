"""Finds which clue may be the wrong one, when no code fits them all."""

from ..compat import TYPE_CHECKING
from .proving import Prover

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
        facts = [0] * (self.rules.colours + 1)
        everything = (1 << len(self.history)) - 1
        for row in range(len(self.history)):
            facts[0] = 1
            yield from self._prove(everything ^ 1 << row, facts)
            if not facts[0]:
                self.rows += (row,)
