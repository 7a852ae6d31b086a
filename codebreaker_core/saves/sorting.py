"""Whether a player who has learnt on junior clues has yet been shown how marks are sorted."""

from ..compat import TYPE_CHECKING
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

DUE = 1
SEEN = 2


def sorting(save: "Save") -> Record:
    """Its one byte is 0 for a player who is not known to be a learner."""
    return Record(save, tags.SORTING, 1)
