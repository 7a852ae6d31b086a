"""The record of each level, and the duel's tally."""

from ..compat import TYPE_CHECKING
from ..rules import LEVEL_KEYS, LEVELS, MAX_ROWS
from . import layout
from .save import Record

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


class Table(Record):
    """Won, best and average all follow from the histogram. `Progress.end` commits a result."""

    def __init__(self, save: "Save", level: int, junior: bool) -> None:
        if not 0 <= level < len(LEVEL_KEYS):
            raise ValueError("there is no level %r" % level)
        self.rows = _rows(level)
        junior = junior and level < TABLES  # the starter level has only junior clues
        self._width = 2 if junior or level == OTHER else 3  # a kiosk's counts pass 65,535
        size = (_HISTOGRAM + self.rows) * self._width
        place = placed = 0
        if level < TABLES:
            place, placed = layout.STATISTICS, size
            for table in range(level + TABLES * junior):
                place += (_HISTOGRAM + _rows(table % TABLES)) * (3 if table < OTHER else 2)
        super().__init__(save, layout.TABLE_TAGS + 2 * level + junior, size, place, placed)

    def count(self, field: int) -> int:
        at = field * self._width
        return int.from_bytes(self.read()[at : at + self._width], "little")

    def used(self) -> bool:
        return any(self.read())

    def histogram(self) -> "list[int]":
        """Wins without help: in one row, in two, and so on."""
        return _counts(self, self._width)[_HISTOGRAM:]

    def record(self, won: bool, rows: int, helped: bool) -> None:
        if won and not 1 <= rows <= self.rows:
            raise ValueError("a win here takes 1 to %d rows, not %r" % (self.rows, rows))
        field = (HELPED if helped else _HISTOGRAM + rows - 1) if won else LOST
        _set(self, self._width, field, self.count(field) + 1)
        if field != HELPED:
            streak = self.count(STREAK) + 1 if won else 0
            _set(self, self._width, STREAK, streak)
            _set(self, self._width, BEST_STREAK, max(streak, self.count(BEST_STREAK)))


def tally(save: "Save") -> "list[int]":
    """Duels won by White, won by Black, and drawn. `Progress.end` counts them."""
    return _counts(_tally(save), 3)


def clear_statistics(save: "Save") -> None:
    save.clear(layout.STATISTICS, layout.SCORES)  # one short change, for all that format 1 has
    _tally(save).clear()
    for level in range(len(LEVEL_KEYS)):
        for junior in (False, True):
            Table(save, level, junior).clear()
    save.commit()


def _rows(level: int) -> int:
    return MAX_ROWS if level == OTHER else LEVELS[LEVEL_KEYS[level]].rows


def _tally(save: "Save") -> Record:
    return Record(save, layout.TALLY_TAG, 9, layout.TALLY, 9)


def _counts(record: Record, width: int) -> "list[int]":
    data = record.read()
    return [int.from_bytes(data[at : at + width], "little") for at in range(0, len(data), width)]


def _set(record: Record, width: int, field: int, count: int) -> None:
    """A count that outgrows its bytes stays at the top."""
    record.write(field * width, min(count, (1 << 8 * width) - 1).to_bytes(width, "little"))
