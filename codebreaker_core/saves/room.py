"""What an escape room keeps through a power cut, until its keeper resets it."""

from binascii import crc32

from ..compat import TYPE_CHECKING
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

LATCHED = 1  # the lock's pin is held high
SOLVED = 2  # the owner's line is on the glass


class Room(Record):
    """The flags, and a check of the secret: with a new secret, the room starts shut."""

    def __init__(self, save: "Save", secret: "bytes | None") -> None:
        super().__init__(save, tags.ROOM, 5)
        self._check = crc32(secret or b"").to_bytes(4, "little")

    def flags(self) -> int:
        kept = self.read()
        return kept[0] if kept[1:] == self._check else 0

    def keep_flags(self, flags: int) -> None:
        self.keep_bytes(0, bytes((flags,)) + self._check if flags else bytes(5))
