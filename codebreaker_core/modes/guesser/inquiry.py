"""The rows of a game whose clues the player gives, and their place in the save."""

from ...compat import TYPE_CHECKING
from ...rules import Rules
from ...saves.progress import Progress

if TYPE_CHECKING:
    from ...compat import History
    from ...saves.save import Save


class Inquiry:
    """There is no secret to score the rows against, so their clues are saved as notes."""

    def __init__(self, save: "Save", rules: "Rules | None" = None) -> None:
        """With no rules it is the saved game, and raises ValueError if that is not legal."""
        progress = self._progress = Progress(save)
        self.rules = rules or Rules(*progress.setup()[3])
        self.history: "History" = []
        if rules:
            progress.begin("guesser", 2 * rules.rows, 0, 0, 0, b"", rules.fields())
            return
        rules = self.rules
        self.history += zip(progress.rows(rules.pegs), progress.notes())
        for guess, clue in self.history:
            if max(guess) > rules.colours or (clue >> 4) + (clue & 15) > rules.pegs:
                raise ValueError("a row or its clue is impossible")
        if len(self.history) > rules.rows:
            raise ValueError("there are too many rows")

    def answer(self, index: int, guess: bytes, clue: int) -> None:
        """Of a new row or an old one. The row goes last, so a cut leaves none without its clue."""
        self.history[index : index + 1] = [(guess, clue)]
        self._progress.keep_notes(bytes([row[1] for row in self.history]))
        self._progress.keep_row(index, guess)

    def cracked_in(self) -> int:
        for index, (_, clue) in enumerate(self.history):
            if clue >> 4 == self.rules.pegs:
                return index + 1
        return 0

    def end(self) -> None:
        self._progress.end()
