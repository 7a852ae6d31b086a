"""The records as they lie in a bank: each a key, a length and that many bytes. Key 0 ends them."""

from array import array
from struct import pack_into

from .layout import BANK, HEADER


def space_for(record: bytes) -> int:
    return 2 + len(record) if record else 0


class Image:
    def __init__(self) -> None:
        # A whole bank, since compacting needs one padded write and 4 KB may not be had later.
        self.bank = bytearray(BANK)
        self.stop = HEADER  # after the last record
        # Where each key's record is, or 0. A family's records would take long to search.
        self._places = array("H", bytes(2 * 256))

    def get(self, key: int) -> bytes:
        bank, at = self.bank, self._places[key]
        return bytes(memoryview(bank)[at + 2 : at + 2 + bank[at + 1]]) if at else b""

    def used_keys(self) -> "list[int]":
        keys, at = [], HEADER
        while at < self.stop:
            keys.append(self.bank[at])
            at += 2 + self.bank[at + 1]
        return keys

    def remove(self, key: int) -> None:
        bank, places = self.bank, self._places
        at, places[key] = places[key], 0
        if at:
            size = 2 + bank[at + 1]
            # To assign to a slice, a board moves all that follows it, so the view stops short.
            view = memoryview(bank)[at : self.stop]
            view[:-size] = view[size:]
            self.stop -= size
            while at < self.stop:
                places[bank[at]] = at
                at += 2 + bank[at + 1]

    def add(self, key: int, data: bytes) -> None:
        """The key must not be here yet. An empty record is not stored."""
        if size := len(data):
            pack_into("BB%ds" % size, self.bank, self.stop, key, size, data)
            self._places[key] = self.stop
            self.stop += 2 + size
