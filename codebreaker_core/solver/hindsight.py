"""Finds the first row of a game that ignored what the rows before it proved."""

from ..compat import TYPE_CHECKING
from ..scoring import score
from .proving import _NEVER
from .reasons import Reasoner

if TYPE_CHECKING:
    from ..compat import History
    from ..rules import Rules
    from .workspace import Work


class Hindsight(Reasoner):
    """Once `step` is True, `row` is that row's index and `fact` what it ignored; or both None."""

    row: "int | None" = None

    def start(self, rules: "Rules", history: "History") -> None:  # type: ignore[override]
        super().start(rules, history, self._heeds)
        self.row = None

    def _plan(self) -> "Work":
        for row, (guess, _) in enumerate(self.history):
            yield 800
            # A row that could have been the code breaks no fact, and that is quick to see.
            fits = not self.rules.secret_fault(guess)
            for earlier, clue in self.history[:row]:
                yield 220
                fits = fits and score(guess, earlier) == clue
            if not fits:
                self._guess = guess
                # Nobody waits for it, and "the first" must be true.
                yield from self._simplest(row, _NEVER)
                if self.fact:
                    self.row = row
                    return

    def _heeds(self, kind: str, colour: int, slot: "int | None") -> bool:
        """A gap ignores nothing: it could be filled with whatever is called for."""
        pegs = list(self._guess)
        if slot is None:
            return colour not in pegs if kind == "absent" else colour in pegs or 0 in pegs
        return pegs[slot] in (0, colour) if kind == "at" else pegs[slot] != colour
