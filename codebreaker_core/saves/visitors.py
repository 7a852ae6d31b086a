"""A kiosk's counts of what its visitors did. They are sums, so none identifies anyone."""

from ..compat import TYPE_CHECKING, const
from ..languages import CODES
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

VISITS = 0
LESSONS = 1
BEGUN = 2  # a game begins with its first row
WON = 3
LOST = 4
WALKED_AWAY = 5
ROWS = 6
SECONDS = 7
LANGUAGES = 8  # from here on, the games begun in each of CODES

_WIDTH = const(4)  # three bytes would hold only 194 days of seconds
_SIZE = (LANGUAGES + len(CODES)) * _WIDTH


class Visitors(Record):
    """A reset only notes what the counts were, so that an event changes one number."""

    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.VISITORS, _SIZE)
        self._at_reset = Record(save, tags.VISITORS_AT_RESET, _SIZE)

    def add(self, field: int, amount: int = 1) -> None:
        at = field * _WIDTH
        self.keep_number(at, self.number(at, _WIDTH) + amount, _WIDTH)

    def add_ending(self, outcome: int, rows: int) -> None:
        if rows:
            self.add(outcome)
            self.add(ROWS, rows)

    def in_all(self) -> "list[int]":
        return _counts(self)

    def since_reset(self) -> "list[int]":
        return [now - then for now, then in zip(_counts(self), _counts(self._at_reset))]

    def reset(self) -> None:
        self._at_reset.keep_bytes(0, self.read())


def _counts(record: Record) -> "list[int]":
    return [record.number(at, _WIDTH) for at in range(0, _SIZE, _WIDTH)]
