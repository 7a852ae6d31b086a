"""A kiosk's five best wins on each level. An entry is the rows taken, then three initials."""

from ..compat import TYPE_CHECKING
from ..rules import LEVEL_KEYS
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

_PLACES = 5


class Scores(Record):
    def __init__(self, save: "Save", level: int) -> None:
        if not (0 <= level < len(LEVEL_KEYS) and LEVEL_KEYS[level]):
            raise ValueError("level %r has no high scores" % level)
        super().__init__(save, tags.SCORES + level, 4 * _PLACES)
        stored = self.read()
        self.entries = [stored[at : at + 4] for at in range(0, len(stored), 4) if stored[at]]

    def lines(self, wording: bytes) -> "list[bytes]":
        return [entry[1:] + wording % entry[0] for entry in self.entries]

    def takes(self, rows: int) -> bool:
        return self._place(rows) < _PLACES

    def add(self, rows: int, initials: bytes) -> None:
        if len(initials) != 3 or not 0 < rows < 256:
            raise ValueError("a score is a number of rows and three initials")
        self.entries.insert(self._place(rows), bytes((rows,)) + initials)
        self.entries = self.entries[:_PLACES]
        self._write()

    def delete(self, place: int) -> None:
        del self.entries[place]
        self._write()

    def _place(self, rows: int) -> int:
        """A tie goes to the newcomer, or a year's lucky guesses would close the table."""
        return sum(entry[0] < rows for entry in self.entries)

    def _write(self) -> None:
        blanks = bytes(4 * (_PLACES - len(self.entries)))
        self.keep_bytes(0, b"".join(self.entries) + blanks)
