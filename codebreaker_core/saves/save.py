"""The open save, and the base of its records."""

from ..compat import TYPE_CHECKING, const, forget
from . import tags
from .journal import Journal

if TYPE_CHECKING:
    from ..device import Device, Store

_LONGEST_RECORD = const(255)


class Save(Journal):
    """`player` is whose records are read and written, from 0. `Players.choose` changes it."""

    def __init__(self, store: "Store | None") -> None:
        super().__init__(store)
        self.player = Record(self, tags.PLAYERS, 1).number(0) % tags.MAX_PLAYERS

    def key(self, tag: int) -> int:
        return tag + tags.PER_PLAYER * self.player if tag < tags.FIRST_SHARED else tag

    def player_count(self) -> int:
        """The rest is in `players`, which a toy with one player need not load."""
        return max(len(self.get(tags.PLAYERS)[1:].replace(b"\0", b"")), 1)

    def __getattr__(self, name: str) -> object:
        """Programs written for formats 1 and 2 use `image`, `set_number` and the like."""
        from .offsets import ByOffset

        return ByOffset(self, self.key).member(name)


class Record:
    """One thing that is kept. Its tag says whether it is each player's or the toy's.

    Bytes never written read as zero, so a record may grow at its end in any release. One whose
    meaning changes adds a byte there for its version, which is 0 in every older save.
    """

    def __init__(self, save: Save, tag: int, size: int) -> None:
        if not (0 < tag < tags.PER_PLAYER or tags.FIRST_SHARED <= tag <= 255):
            raise ValueError("a tag is from 1 to 63 for a player, or 192 to 255, not %r" % tag)
        if size > _LONGEST_RECORD:
            raise ValueError("a record has at most 255 bytes, not %r" % size)
        self._save = save
        self._tag = tag
        self._size = size

    def key(self) -> int:
        return self._save.key(self._tag)

    def read(self) -> bytes:
        data = self._save.get(self.key())[: self._size]
        return data + bytes(self._size - len(data))

    def write(self, at: int, data: "bytes | bytearray") -> None:
        """Part of the next commit."""
        if not 0 <= at <= self._size - len(data):
            raise ValueError("that is outside the record")
        key = self.key()
        old = self._save.get(key)
        before = old[:at] if at <= len(old) else old + bytes(at - len(old))
        self._save.put(key, before + bytes(data) + old[at + len(data) :])

    def keep_bytes(self, at: int, data: "bytes | bytearray") -> None:
        self.write(at, data)
        self._save.commit()

    def clear(self) -> None:
        """Part of the next commit."""
        self._save.put(self.key(), b"")

    def number(self, at: int, size: int = 1) -> int:
        return int.from_bytes(self._save.get(self.key())[at : at + size], "little")

    def keep_number(self, at: int, value: int, size: int = 1) -> None:
        """A count that outgrows its bytes stays at the top."""
        self.keep_bytes(at, min(value, (1 << 8 * size) - 1).to_bytes(size, "little"))


def open_save(device: "Device") -> Save:
    """The device's save. A memory chip that has just been fitted takes over the one in `nvm`."""
    from .reading import open_or_take_over  # late, so that it can be forgotten

    save: Save = open_or_take_over(device, Save)
    forget(
        "codebreaker_core.saves.reading",
        "codebreaker_core.saves.log",
        "codebreaker_core.saves.format1",
        "codebreaker_core.saves.format2",
    )
    return save
