"""The records as they lie in a bank: each a key, a length and that many bytes. Key 0 ends them."""

from struct import pack_into

from ..compat import const
from .layout import BANK, HEADER

_GUESSES = const(13)


class Image:
    def __init__(self) -> None:
        # A whole bank, since compacting needs one padded write and 4 KB may not be had later.
        self.bank = bytearray(BANK)
        self.stop = HEADER  # after the last record
        # Where some keys were last found, since a family's records take long to search.
        self._guesses = [HEADER] * _GUESSES

    def get(self, key: int) -> bytes:
        bank, at = self.bank, self._find(key)
        if at == self.stop:
            return b""
        return bytes(memoryview(bank)[at + 2 : at + 2 + bank[at + 1]])

    def used_keys(self) -> "list[int]":
        keys, at = [], HEADER
        while at < self.stop:
            keys.append(self.bank[at])
            at += 2 + self.bank[at + 1]
        return keys

    def remove(self, key: int) -> None:
        # To assign to a slice, a board moves all that follows it, so the view stops short.
        at = self._find(key)
        view = memoryview(self.bank)[at : self.stop]
        if view:
            size = 2 + view[1]
            view[:-size] = view[size:]
            self.stop -= size
            for index in range(_GUESSES):
                if self._guesses[index] > at:
                    self._guesses[index] -= size

    def add(self, key: int, data: bytes) -> None:
        """The key must not be here yet. An empty record is not stored."""
        if size := len(data):
            pack_into("BB%ds" % size, self.bank, self.stop, key, size, data)
            self._guesses[key % _GUESSES] = self.stop
            self.stop += 2 + size

    def _find(self, key: int) -> int:
        bank, stop = self.bank, self.stop
        at = self._guesses[key % _GUESSES]
        if at == stop or bank[at] != key:
            at = HEADER
            while at < stop and bank[at] != key:
                at += 2 + bank[at + 1]
            self._guesses[key % _GUESSES] = at
        return at
