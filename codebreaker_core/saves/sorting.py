"""Whether a player who has learnt on junior clues has yet been shown how marks are sorted."""

from ..compat import TYPE_CHECKING
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

DUE = 1
SEEN = 2


class Sorting(Record):
    """Its one byte is 0 for a player who is not known to be a learner."""

    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.SORTING, 1)

    def keep_seen(self) -> None:
        self.keep_number(0, SEEN)
