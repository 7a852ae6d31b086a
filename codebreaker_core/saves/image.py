"""The records as they lie in a bank: each a key, a length and that many bytes. Key 0 ends them."""

from struct import pack_into

from .layout import BANK, HEADER


class Image:
    def __init__(self) -> None:
        # A whole bank, since compacting needs one padded write and 4 KB may not be had later.
        self.bank = bytearray(BANK)
        self.stop = HEADER  # after the last record

    def get(self, key: int) -> bytes:
        bank, at = self.bank, self._find(key)
        return bytes(bank[at + 2 : at + 2 + bank[at + 1]]) if at < self.stop else b""

    def used_keys(self) -> "list[int]":
        keys, at = [], HEADER
        while at < self.stop:
            keys.append(self.bank[at])
            at += 2 + self.bank[at + 1]
        return keys

    def remove(self, key: int) -> None:
        # To assign to a slice, a board moves all that follows it, so the view stops short.
        view = memoryview(self.bank)[self._find(key) : self.stop]
        if view:
            size = 2 + view[1]
            view[:-size] = view[size:]
            self.stop -= size

    def add(self, key: int, data: bytes) -> None:
        """The key must not be here yet. An empty record is not stored."""
        if size := len(data):
            pack_into("BB%ds" % size, self.bank, self.stop, key, size, data)
            self.stop += 2 + size

    def _find(self, key: int) -> int:
        bank, stop = self.bank, self.stop
        at = HEADER
        while at < stop and bank[at] != key:
            at += 2 + bank[at + 1]
        return at
