"""A player's record on each level."""

from ..compat import TYPE_CHECKING, const
from ..rules import LEVEL_KEYS, LEVELS, MAX_ROWS, STARTER
from . import tags
from .save import Record
from .tally import Tally

if TYPE_CHECKING:
    from .save import Save

# House rules, a friend's code and numbered games share the table after the five levels.
OTHER = 5
TABLES = 6

LOST = 0
HELPED = 1
STREAK = 2
BEST_STREAK = 3
_HISTOGRAM = 4

_WIDTH = const(3)  # a kiosk's counts pass 65,535


class Table(Record):
    """Won, best and average all follow from the histogram.

    The low bytes of all counts come first, then the middle ones, then the high ones. So a table
    whose counts are below 256 ends in zeros, which are not stored.
    """

    def __init__(self, save: "Save", level: int, junior: bool) -> None:
        if not 0 <= level < len(LEVEL_KEYS):
            raise ValueError("there is no level %r" % level)
        self.rows = MAX_ROWS if level == OTHER else LEVELS[LEVEL_KEYS[level]].rows
        self._fields = _HISTOGRAM + self.rows
        junior = junior and level != STARTER  # it has only junior clues, and so one table
        super().__init__(save, tags.TABLES + 2 * level + junior, _WIDTH * self._fields)

    def count(self, field: int) -> int:
        return self._count(self.read(), field)

    def used(self) -> bool:
        return any(self.read())

    def histogram(self) -> "list[int]":
        """Wins without help: in one row, in two, and so on."""
        data = self.read()
        return [self._count(data, field) for field in range(_HISTOGRAM, self._fields)]

    def record(self, won: bool, rows: int, helped: bool) -> None:
        """Part of the commit that ends the game."""
        if won and not 1 <= rows <= self.rows:
            raise ValueError("a win here takes 1 to %d rows, not %r" % (self.rows, rows))
        data = bytearray(self.read())
        field = (HELPED if helped else _HISTOGRAM + rows - 1) if won else LOST
        self._set(data, field, self._count(data, field) + 1)
        if field != HELPED:
            streak = self._count(data, STREAK) + 1 if won else 0
            self._set(data, STREAK, streak)
            self._set(data, BEST_STREAK, max(streak, self._count(data, BEST_STREAK)))
        self.write(0, data)

    def _count(self, data: "bytes | bytearray", field: int) -> int:
        step = self._fields
        return data[field] | data[field + step] << 8 | data[field + 2 * step] << 16

    def _set(self, data: bytearray, field: int, count: int) -> None:
        """A count that outgrows its bytes stays at the top."""
        for byte in range(_WIDTH):
            data[field + byte * self._fields] = min(count, 0xFFFFFF) >> 8 * byte & 255


def tally(save: "Save") -> "list[int]":
    return Tally(save).counts()


def clear_statistics(save: "Save") -> None:
    """Those of the player in turn, with the duel's tally and scores."""
    Tally(save).clear()
    Record(save, tags.DUEL_SCORES, 0).clear()
    for level in range(len(LEVEL_KEYS)):
        for junior in (False, True):
            Table(save, level, junior).clear()
    save.commit()
