"""Appends checked records to a byte store, so that a power cut leaves the old state or the new."""

from binascii import crc32

from ..compat import TYPE_CHECKING
from . import image_end, layout, seal
from .layout import BANK, HEADER, LIMIT

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..device import Store

VERSION = layout.FORMAT

# What was found at power-on.
OPENED = layout.OPENED
EMPTY = layout.EMPTY
DAMAGED = layout.DAMAGED
NEWER = layout.NEWER


class Journal:
    """Change the image through `write` and `clear`; `commit` then saves those changes as one.

    `whole` is the image with its pieces, and `image` the part before them. `mended` says that
    damage was found, so that this may be an earlier state than the last one saved.
    """

    def __init__(self, store: "Store | None") -> None:
        from .reading import read_store  # late, so that it can be forgotten

        # Kept whole, since compacting needs one padded write and 4 KB may not be had later.
        self._bank = bytearray(BANK)
        self.whole = memoryview(self._bank)[HEADER : HEADER + LIMIT]
        self.image = self.whole[: layout.SIZE]
        self.store = store
        self.before_erase: "Callable[[], None] | None" = None
        self._record = bytearray(1)
        self.found, self._generation, self._base, self._end, self._chain, self.mended = read_store(
            store, self._bank
        )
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
                self._append(bytearray(1))  # if it does not fit, no notice is worth an erase

    def write(self, offset: int, data: "bytes | bytearray") -> None:
        """Only the stretch that differs goes into the record."""
        image = self.whole
        start, stop = 0, len(data)
        while start < stop and image[offset + start] == data[start]:
            start += 1
        while start < stop and image[offset + stop - 1] == data[stop - 1]:
            stop -= 1
        while start < stop:
            change = data[start : min(stop, start + 31)]
            image[offset + start : offset + start + len(change)] = change
            self._record += ((offset + start) << 5 | len(change)).to_bytes(2, "little") + change
            start += 31

    def clear(self, start: int, stop: int) -> None:
        if any(self.whole[start:stop]):
            self.whole[start:stop] = bytes(stop - start)
            self._record += (start << 5 | stop << 16).to_bytes(4, "little")

    def commit(self) -> None:
        record, self._record = self._record, bytearray(1)
        if len(record) > 1 and self._writable and not self._append(record):
            self.compact()

    def make_room(self, records: int) -> None:
        """Compact now, between games, if this many rows might not fit."""
        if self.store and self._writable:
            needed = records * max(10, self.store.page)
            if self._end + min(needed, 800) > BANK:
                self.compact()

    def compact(self) -> None:
        """Write the image afresh. With two banks the old one stays whole until the new one is."""
        store, bank = self.store, self._bank
        if store is None:
            return
        if self.before_erase:
            self.before_erase()
        self._writable = self._settled = True
        self._generation = (self._generation + layout.GENERATION_STEP) % 0xFF0000
        self._base = (self._base + BANK) % (BANK * store.banks)
        self._end = image_end(bank)
        bank[:8] = layout.MAGIC + (self._generation << 8 | VERSION).to_bytes(4, "little")
        self._chain = seal(bank, self._end)
        bank[8:HEADER] = self._chain.to_bytes(4, "little")
        self._pad(b"\xff")
        try:
            store.write(self._base, bank)
        finally:
            self._pad(b"\0")  # the room that the image grows into

    def _pad(self, byte: bytes) -> None:
        for at in range(self._end, BANK, 64):
            self._bank[at : at + 64] = byte * min(64, BANK - at)

    def _append(self, record: bytearray) -> bool:
        store = self.store
        if store is None:
            return False
        at = self._end + -self._end % store.page
        if len(record) > 250 or at + len(record) + 3 > BANK:
            return False
        record[0] = len(record) - 1
        # Each check goes on from the one before, so no record counts without all that led to it.
        chain = crc32(record, self._chain)
        record += chain.to_bytes(4, "little")[:3]
        store.write(self._base + at, record)
        self._end, self._chain = at + len(record), chain
        self._settled = True
        return True
