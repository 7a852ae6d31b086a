"""A solo game together with its place in the save and in the statistics."""

from .compat import TYPE_CHECKING
from .game import Game
from .junior import junior_marks as junior_marks
from .rules import LEVEL_KEYS, LEVELS, SOLO_LEVELS, STARTER, Rules, require
from .saves import progress
from .saves.progress import Progress

if TYPE_CHECKING:
    from .compat import History
    from .saves.save import Save

    Outcome = tuple[Rules, bytes, History, int, int, int]

OTHER = len(SOLO_LEVELS)  # the level of house rules
_SHAPES = [LEVELS[name].fields() for name in SOLO_LEVELS]

JUNIOR = progress.JUNIOR
FIXED = progress.FIXED
HELPED = progress.HELPED
NUMBERED = progress.NUMBERED
FRIEND = progress.FRIEND


class SoloGame(Game):
    def __init__(
        self, save: "Save", rules: Rules, secret: "bytes | None", flags: int, number: int = 0
    ) -> None:
        super().__init__(rules, secret)
        require("the flags", flags, 0, 255)
        require("the number", number, 0, 0xFFFFFF)
        self._save = save
        self._progress = Progress(save)
        self.flags = flags
        self.number = number
        shape = rules.fields()
        self.level = _SHAPES.index(shape) if shape in _SHAPES else OTHER
        if flags & JUNIOR and rules == LEVELS["starter"]:
            self.level = STARTER

    def begin(self) -> None:
        """A game that was put down is given up, so that putting it down dodges no loss."""
        rules = self.rules
        fields = rules.fields() if self.level == OTHER else ()
        with self._save.together():
            if self._progress.is_put_down("solo"):
                self._give_up_the_other()
            self._progress.begin(
                "solo", rules.rows, self.level, self.flags, self.number, self.secret, fields
            )

    def _give_up_the_other(self) -> None:
        self._progress.pick_up("solo")
        try:
            other = saved_game(self._save)
        except ValueError:  # it is not legal, and so counts for nothing
            return
        other.finish()

    def confirm(self, row: bytes) -> int:
        """Saves the row, unless it ends the game: then `finish` must follow."""
        clue = self.play(row)
        if not (self.won or self.lost):
            self._progress.keep_row(self.rows_played - 1, row)
        return clue

    def took_help(self) -> None:
        self.flags |= HELPED
        self._progress.keep_flags(self.flags)

    def finish(self) -> None:
        """The result and the end of the game are one commit, so a cut cannot count it twice."""
        self.give_up()
        if self.won or self.lost:
            from .saves.statistics import Table  # late, so that a game starts sooner

            level = OTHER if self.flags & (NUMBERED | FRIEND) else self.level
            table = Table(self._save, level, bool(self.flags & JUNIOR))
            table.record(self.won, self.rows_played, bool(self.flags & HELPED))
        self._progress.end()

    def outcome(self) -> "Outcome":
        """All that its result shows, as plain data, which keeps none of this code in memory."""
        return self.rules, self.secret, self.history, self.level, self.number, self.flags


def saved_game(save: "Save") -> SoloGame:
    """Raises ValueError if what is saved is no game in progress."""
    saved = Progress(save)
    level, flags, number, fields, _ = saved.setup()
    if saved.kind() != "solo" or level >= len(LEVEL_KEYS):
        raise ValueError("no solo game is saved")
    rules = Rules(*fields) if level == OTHER else LEVELS[LEVEL_KEYS[level]]
    game = SoloGame(save, rules, saved.code(0, rules.pegs), flags, number)
    game.level = level  # house rules stay so, though a later release makes a level of them
    for row in saved.rows(rules.pegs):
        game.play(row)
    if game.won or game.lost:
        raise ValueError("the saved game is over")
    return game
