"""A duel together with its place in the save, the tally and the running score."""

from .compat import TYPE_CHECKING
from .duel import Duel, opponent
from .duel_levels import DUEL_LEVELS
from .game import RowRefused
from .rules import LEVELS, random_below, require
from .saves.progress import Progress
from .saves.rivalry import FIRST_PLAYER, Rivalry
from .saves.tags import MAX_PLAYERS
from .saves.tally import Tally

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rules import Rules
    from .saves.save import Save

    Terms = tuple[int, str, Sequence[int], int]  # the arguments of Match, after the save
    Packed = tuple[Terms, int, list[int], list[bytes], list[bytes]]

RULES = LEVELS["duel"]
SIDES = ("white", "black")
RESULTS = SIDES + ("draw",)
_SWAPPED = 1
_HELPED = 4


class Match:
    """Player 1 is a person. Player 2 is one too, or the computer at a `strength` above 0."""

    duel: Duel  # once both codes are set

    def __init__(
        self,
        save: "Save",
        strength: int,
        first_side: str,
        levels: "Sequence[int]" = (0, 0),
        rival: int = 0,
    ) -> None:
        """`levels` are the places in DUEL_LEVELS of what players 1 and 2 must crack.

        If player 2 is a person, `rival` is 0 for a guest, or FIRST_PLAYER plus their seat.
        """
        self._arrange(levels, rival)
        require("the strength", strength, 0, 3)
        opponent(first_side)  # refuses what is no side
        self._save = save
        self._progress = Progress(save)
        self.strength = strength
        self.first_side = first_side  # player 1's
        self.wins = self._rivalry().wins()
        self.codes: "list[bytes]" = []
        self.guesses: "list[bytes]" = []  # White's and Black's in turn
        self.seed = 0
        self.helped = False

    def begin(self) -> None:
        self.codes, self.guesses = [], []
        self.seed = random_below(1 << 24)
        self.helped = False
        self._progress.begin(
            "duel",
            2 * RULES.rows,
            self.strength,
            self._flags(),
            self.seed,
            b"",
            self.levels + (self.rival,),
            self.wins,
        )

    def rematch(self) -> None:
        self.first_side = opponent(self.first_side)
        self.begin()

    def to_act(self) -> str:
        return SIDES[len(self.codes)] if len(self.codes) < 2 else self.duel.to_move

    def player(self, side: str) -> int:
        return 2 if opponent(side) == self.first_side else 1

    def is_computer(self, side: str) -> bool:
        return self.player(side) == 2 and self.strength > 0

    def code_rules(self, side: str) -> "Rules":
        """Of the code that this side sets, which is the level that the other has chosen."""
        return DUEL_LEVELS[self.levels[2 - self.player(side)]]

    def set_code(self, code: bytes, answer: bytes = b"") -> None:
        """White's code may come with Black's, its `answer`. They are then saved as one."""
        self._add_code(code)
        if answer:
            self._add_code(answer)
        self._progress.keep_codes(self.codes)

    def play(self, guess: bytes) -> None:
        self._require_codes()
        self._add_guess(guess)
        if self.duel.result:
            self._finish(self.duel.result)
        else:
            self._progress.keep_row(len(self.guesses) - 1, guess)

    def resign(self) -> None:
        self._require_codes()
        loser = self.duel.to_move
        self.duel.resign()
        self._finish(opponent(loser))

    def took_help(self) -> None:
        self.helped = True
        self._progress.keep_flags(self._flags())

    def restore(self) -> None:
        """Raises ValueError if what is saved is no duel in progress."""
        progress = self._progress
        if progress.kind() != "duel":
            raise ValueError("no duel is saved")
        strength, flags, self.seed, fields, self.wins = progress.setup()
        self._arrange(fields[:2], fields[2])
        self.strength = strength & 3
        if self.rival:  # who may have won a duel of their own meanwhile
            self.wins = self._rivalry().wins()
        self.first_side = SIDES[flags & _SWAPPED]
        self.helped = bool(flags & _HELPED)
        self.codes, self.guesses = [], []
        for side in range(2):
            code = progress.code(side, self.code_rules(SIDES[side]).pegs)
            if not max(code):
                return
            self._add_code(code)
        for row in progress.rows(RULES.pegs):
            self._add_guess(row[: self.code_rules(opponent(self.duel.to_move)).pegs])
        if self.duel.result:
            raise ValueError("the saved duel is over")

    def packed(self) -> "Packed":
        """As plain data, which outlives this module. The save will not do, as it may be full."""
        terms = self.strength, self.first_side, self.levels, self.rival
        return terms, self.seed, self.wins, self.codes, self.guesses

    def unpack(self, packed: "Packed") -> None:
        """Into a match that was made with the same terms."""
        self.seed, self.wins = packed[1:3]
        self.helped = bool(self._progress.setup()[1] & _HELPED)
        for code in packed[3]:
            self._add_code(code)
        for guess in packed[4]:
            self._add_guess(guess)

    def _add_guess(self, guess: bytes) -> None:
        self.duel.play(guess)
        self.guesses.append(bytes(guess))

    def _require_codes(self) -> None:
        if len(self.codes) < 2:
            raise RowRefused("both codes must be set first")

    def _rivalry(self) -> Rivalry:
        return Rivalry(self._save, self.strength or self.rival)

    def _arrange(self, levels: "Sequence[int]", rival: int) -> None:
        if rival:
            require("the rival", rival, FIRST_PLAYER, FIRST_PLAYER + MAX_PLAYERS - 1)
        self.rival = rival
        first, second = levels
        for level in levels:
            require("a level", level, 0, len(DUEL_LEVELS) - 1)
        self.levels = first, second

    def _flags(self) -> int:
        return _SWAPPED * (self.first_side == "black") | _HELPED * self.helped

    def _add_code(self, code: bytes) -> None:
        rules = [self.code_rules(side) for side in SIDES]
        done = len(self.codes)
        fault = "both are set" if done == 2 else rules[done].secret_fault(code)
        if fault:
            raise ValueError("illegal code: " + fault)
        self.codes.append(bytes(code))
        if len(self.codes) == 2:
            self.duel = Duel(self.codes[0], self.codes[1], rules[0], rules[1])

    def _finish(self, result: str) -> None:
        if result != "draw":
            self.wins[self.player(result) - 1] += 1
        helped_win = self.helped and result == self.first_side
        with self._save.together():
            if not helped_win:
                Tally(self._save).count(RESULTS.index(result))
            self._rivalry().keep_wins(self.wins)
            self._progress.end()
