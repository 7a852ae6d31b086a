"""How a player's duels have ended."""

from ..compat import TYPE_CHECKING, const
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

_RESULTS = const(3)
_WIDTH = const(3)


class Tally(Record):
    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.TALLY, _RESULTS * _WIDTH)

    def counts(self) -> "list[int]":
        """Duels won by White, won by Black, and drawn."""
        return [self.number(_WIDTH * result, _WIDTH) for result in range(_RESULTS)]

    def count(self, result: int) -> None:
        """`result` is a place in `counts`."""
        self.keep_number(_WIDTH * result, self.counts()[result] + 1, _WIDTH)
