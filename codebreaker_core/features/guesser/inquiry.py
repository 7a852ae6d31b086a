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
        self._save = save
        progress = self._progress = Progress(save)
        self.rules = rules or Rules(*progress.setup()[3])
        self.history: "History" = []
        self.own_row = b""  # in place of the toy's next guess
        if rules:
            self._begin()
            return
        rules = self.rules
        draft = progress.draft(rules.pegs)
        if 0 < max(draft) <= rules.colours:
            self.own_row = draft
        self.history += zip(progress.rows(rules.pegs), progress.notes())
        for guess, clue in self.history:
            if max(guess) > rules.colours or (clue >> 4) + (clue & 15) > rules.pegs:
                raise ValueError("a row or its clue is impossible")
        if len(self.history) > rules.rows:
            raise ValueError("there are too many rows")

    def answer(self, index: int, guess: bytes, clue: int) -> None:
        """Of a new row or an old one."""
        history, progress = self.history, self._progress
        if index == len(history):
            self.own_row = b""
        history[index : index + 1] = [(guess, clue)]
        ended = not progress.kind()
        with self._save.together():
            if ended:  # by a wrong clue, so it goes back into the save
                self._begin()
            progress.keep_notes(bytes([row[1] for row in history]))
            for at in range(len(history)) if ended else (index,):
                progress.keep_row(at, history[at][0])
            progress.keep_draft(self.own_row)

    def keep_own_row(self, row: bytes) -> None:
        self.own_row = row
        self._progress.keep_draft(row)

    def cracked_in(self) -> int:
        for index, (_, clue) in enumerate(self.history):
            if clue >> 4 == self.rules.pegs:
                return index + 1
        return 0

    def end(self) -> None:
        self._progress.end()

    def _begin(self) -> None:
        rules = self.rules
        self._progress.begin("guesser", 3 * rules.rows, 0, 0, 0, b"", rules.fields())
