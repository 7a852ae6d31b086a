"""One player against one secret."""

from .compat import TYPE_CHECKING
from .rules import MAX_COLOURS, require
from .scoring import exact, score

if TYPE_CHECKING:
    from .compat import History, Pegs
    from .rules import Rules


class RowRefused(ValueError):
    """The row breaks a rule, and the game is as it was."""


class Game:
    def __init__(self, rules: "Rules", secret: "Pegs | None" = None) -> None:
        if secret is None:
            secret = rules.random_secret()
        fault = rules.secret_fault(secret)
        if fault:
            raise ValueError("illegal secret: " + fault)
        self.rules = rules
        self.secret = bytes(secret)
        self.history: "History" = []
        self.won = False
        self.lost = False

    @property
    def rows_played(self) -> int:
        return len(self.history)

    def play(self, guess: "Pegs") -> int:
        """Confirm a row and return its clue."""
        rules = self.rules
        last_row = len(self.history) + 1 == rules.rows
        if self.won or self.lost:
            raise RowRefused("the game is over")
        if len(guess) != rules.pegs:
            raise RowRefused("a row has %d slots, not %d" % (rules.pegs, len(guess)))
        for peg in guess:
            if not isinstance(peg, int) or not 0 <= peg <= rules.colours:
                raise RowRefused("this level has colours 1 to %d" % rules.colours)
        if max(guess) == 0:
            raise RowRefused("the row is empty")
        if last_row and min(guess) == 0:
            raise RowRefused("the last row must be full")
        clue = score(self.secret, guess)
        self.history.append((bytes(guess), clue))
        self.won = exact(clue) == rules.pegs
        self.lost = last_row and not self.won
        return clue

    def give_up(self) -> None:
        """End the game. It is a loss only once a row has been played."""
        self.lost = bool(self.history) and not self.won


def contradiction(history: "History", code: "Pegs") -> int:
    """The index of the first row whose clue rules this code out, or -1."""
    for peg in code:
        require("a peg", peg, 0, MAX_COLOURS)
    for row in range(len(history)):
        guess, clue = history[row]
        if len(code) != len(guess):
            raise ValueError("a row has %d slots, not %d" % (len(guess), len(code)))
        if score(code, guess) != clue:
            return row
    return -1
