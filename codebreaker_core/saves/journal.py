"""Appends checked entries to a byte store, so that a power cut leaves the old state or the new."""

from array import array
from binascii import crc32

from ..compat import TYPE_CHECKING, const
from . import layout, seal
from .image import Image, space_for
from .layout import BANK, HEADER

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..device import Store

VERSION = layout.FORMAT

# What was found at power-on.
OPENED = layout.OPENED
EMPTY = layout.EMPTY
DAMAGED = layout.DAMAGED
NEWER = layout.NEWER

_LONGEST_ENTRY = const(250)
_CHUNK = const(16)
_CHANGE_HEAD = const(3)  # the key, the offset and the length
_ROW_ENTRY = const(11)
_MOST_ROOM = const(800)


class Journal:
    """Records of up to 255 bytes, by key. `put` changes them, and `commit` saves that as one.

    `mended` says that damage was found, so that this may be an earlier state than the last one
    saved. `full` is set when a commit is refused for lack of room.
    """

    def __init__(self, store: "Store | None") -> None:
        from .reading import read_store  # late, so that it can be forgotten

        self.store = store
        self.before_erase: "Callable[[], None] | None" = None
        self.when_full: "Callable[[], None] | None" = None
        self.full = False
        self._image = Image()
        self._pending: "dict[int, bytes]" = {}
        self._depth = 0  # of `together` blocks
        self.found, self._generation, self._base, self._end, chain, self.mended = read_store(
            store, self._image
        )
        self._chain = array("I", [chain])  # a new number this large would split the heap
        self._writable = self.found != NEWER
        self._settled = self.found == OPENED and not self.mended

    def keeps_anything(self) -> bool:
        return self.store is not None and self._writable

    def settle(self) -> None:
        """Start a save if none opened, and see that damage is not reported a second time."""
        if self.store and self._writable and not self._settled:
            if self.found != OPENED or self.store.banks > 1:
                self.compact()
            else:
                self._append(b"")  # if it does not fit, no notice is worth an erase

    def get(self, key: int) -> bytes:
        """Without the zeros at its end, which are never stored."""
        return self._pending[key] if key in self._pending else self._image.get(key)

    def contents(self) -> "dict[int, bytes]":
        """Every record, of every player."""
        return {key: self.get(key) for key in sorted(self.used_keys()) if self.get(key)}

    def used_keys(self) -> "list[int]":
        """Of all the records that may have any bytes."""
        return self._image.used_keys() + list(self._pending)

    def put(self, key: int, data: bytes) -> None:
        self._pending[key] = data.rstrip(b"\0")

    def together(self) -> "Journal":
        """In `with save.together():` all commits become one. After an error none is made."""
        return self

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, error: object, value: object, traceback: object) -> None:
        self._depth -= 1
        if error:
            self._pending.clear()
        self.commit()

    def commit(self) -> None:
        if self._depth or not self._pending:
            return
        image, pending = self._image, self._pending.copy()
        self._pending.clear()  # a new one would lie among this commit's garbage, and split the heap
        changes, stop = b"", image.stop
        changed_keys = []
        for key, new in pending.items():
            old = image.get(key)
            if new != old:
                changed_keys.append(key)
                changes += _changes(key, old, new)
                stop += space_for(new) - space_for(old)
        if stop >= layout.IMAGE_STOP:
            self.refuse()
        elif changes:
            for key in changed_keys:
                image.remove(key)
            for key in changed_keys:
                image.add(key, pending[key])
            if self._writable and not self._append(changes):
                self.compact()

    def refuse(self) -> None:
        """Something has not been kept, for lack of room."""
        self.full = True
        if self.when_full:
            self.when_full()

    def make_room(self, records: int) -> None:
        """Compact now, between games, if this many rows might not fit."""
        if self.store and self._writable:
            needed = records * max(_ROW_ENTRY, self.store.page)
            if self._end + min(needed, _MOST_ROOM) > BANK:
                self.compact()

    def compact(self) -> None:
        """Write the image afresh. With two banks the old one stays whole until the new one is."""
        store, bank = self.store, self._image.bank
        if store is None:
            return
        if self.before_erase:
            self.before_erase()
        self._writable = self._settled = True
        self._generation = (self._generation + layout.GENERATION_STEP) % 0xFF0000
        self._base = (self._base + BANK) % (BANK * store.banks)
        bank[self._image.stop] = 0
        self._end = self._image.stop + 1
        bank[:8] = layout.MAGIC + (self._generation << 8 | VERSION).to_bytes(4, "little")
        self._chain[0] = seal(bank, self._end)
        bank[8:HEADER] = self._chain[0].to_bytes(4, "little")
        blank = b"\xff" * 256
        for at in range(self._end, BANK, 256):
            bank[at : at + 256] = blank[: BANK - at]
        store.write(self._base, bank)

    def _append(self, changes: bytes) -> bool:
        store = self.store
        if store is None or len(changes) >= _LONGEST_ENTRY:
            return False
        entry = bytearray(bytes((len(changes),)) + changes)
        # Each check goes on from the one before, so no entry counts without all that led to it.
        chain = crc32(entry, self._chain[0])
        entry += chain.to_bytes(4, "little")[:3]
        at = self._end + -self._end % store.page
        if at + len(entry) > BANK:
            return False
        store.write(self._base + at, entry)
        self._end, self._chain[0] = at + len(entry), chain
        self._settled = True
        return True


def _changes(key: int, old: bytes, new: bytes) -> bytes:
    """What turns a record's old bytes into its new ones. A change of no length cuts it short."""
    changes = bytes((key, len(new), 0)) if len(new) < len(old) else b""
    start = stop = 0  # of the stretch that is being gathered
    for at in _differences(old, new):
        if not stop:
            start = at
        elif at - stop > _CHANGE_HEAD:
            changes += bytes((key, start, stop - start)) + new[start:stop]
            start = at
        stop = at + 1
    if stop:
        changes += bytes((key, start, stop - start)) + new[start:stop]
    return changes


def _differences(old: bytes, new: bytes) -> "Iterator[int]":
    """Where `new` differs. Beyond its end, `old` counts as zeros."""
    known, size = len(old), len(new)
    for first in range(0, size, _CHUNK):
        last = min(first + _CHUNK, size)
        if new[first:last] != old[first:last]:  # far quicker than byte by byte
            for at in range(first, last):
                if new[at] != (old[at] if at < known else 0):
                    yield at
