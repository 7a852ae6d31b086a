"""Two players, each cracking the other's code, a round at a time."""

from .compat import TYPE_CHECKING
from .duel_levels import in_a_duel
from .game import Game, RowRefused
from .rules import LEVELS, Rules

if TYPE_CHECKING:
    from .compat import History, Pegs


def opponent(side: str) -> str:
    if side not in ("white", "black"):
        raise ValueError('a side is "white" or "black", not %r' % (side,))
    return "black" if side == "white" else "white"


class Duel:
    def __init__(
        self,
        white_code: "Pegs",
        black_code: "Pegs",
        white_rules: Rules = LEVELS["duel"],
        black_rules: Rules = LEVELS["duel"],
    ) -> None:
        """Each side's rules are those of its own code, and so of the other side's guesses."""
        self.rules = LEVELS["duel"]
        self._attacks = {
            "white": Game(in_a_duel(black_rules), black_code),
            "black": Game(in_a_duel(white_rules), white_code),
        }
        self.to_move = "white"
        self.result: "str | None" = None
        self.resigned = False

    @property
    def rounds_played(self) -> int:
        return self._attacks["black"].rows_played

    def code(self, side: str) -> bytes:
        """The code that this side set."""
        return self._attacks[opponent(side)].secret

    def code_rules(self, side: str) -> Rules:
        """The rules of the code that this side set."""
        return self._attacks[opponent(side)].rules

    def history(self, side: str) -> "History":
        """That side's guesses and clues, less a guess whose round is still open."""
        opponent(side)  # refuses what is no side
        return self._attacks[side].history[: self.rounds_played]

    def clues(self, side: str) -> "list[int]":
        return [clue for _, clue in self.history(side)]

    def play(self, guess: "Pegs") -> None:
        """Take the guess of the side to move. Its clue waits for the end of the round."""
        self._require_open()
        if 0 in list(guess):
            raise RowRefused("a duel takes only full rows")
        self._attacks[self.to_move].play(guess)
        self.to_move = opponent(self.to_move)
        if self.to_move == "white":
            white, black = self._attacks["white"], self._attacks["black"]
            if white.won != black.won:
                self.result = "white" if white.won else "black"
            elif white.won or white.lost:
                self.result = "draw"

    def resign(self) -> None:
        self._require_open()
        self.result = opponent(self.to_move)
        self.resigned = True

    def _require_open(self) -> None:
        if self.result:
            raise RowRefused("the duel is over")
