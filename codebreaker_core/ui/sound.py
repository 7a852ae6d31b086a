"""Tunes that advance with the loop. A tune is pairs of bytes: tens of hertz, then milliseconds."""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from ..device import Device
    from .board import Board

PLACED = b"\x83\x19"
CLEARED = b"\x4e\x1e\x3b\x28"
REFUSED = b"\x16\x5a\0\x1e\x16\x5a"
REVEALED = b"\x4e\x3c\x69\x3c\x84\x5a"
FANFARE = b"\x4e\x5a\x4e\x1e\0\x28\x69\x5a\x84\xb4\0\x3c"
WON = b"\x4e\x6e\x69\x6e\x84\x6e\x9d\xc8\x84\x5a\x9d\xfa"
LOST = b"\x4e\xa0\x42\xa0\x3b\xa0\x4e\xfa"
MARK_MS = 140
_MARKS = (b"\x9d\x46\0\x46", b"\x4e\x46\0\x46", b"\x21\x28\0\x64", b"")


def clue_tune(board: "Board") -> bytes:
    """A note for each of the latest marks: high for exact, middle for misplaced, low for none."""
    marks = board.marks(len(board.history) - 1)
    return b"".join([_MARKS[marks[slot]] for slot in range(board.pegs)])


class Sound:
    def __init__(self, device: "Device") -> None:
        self._device = device
        self.enabled = True
        self.playing = False
        self._tune = b""
        self._next = self._left = 0

    def play(self, tune: bytes) -> None:
        if self.enabled:
            self._tune = tune
            self._next = self._left = 0
            self.playing = True

    def advance(self, elapsed: int) -> None:
        self._left -= elapsed
        if self._left > 0:
            return
        self.playing = self.enabled and self._next < len(self._tune)
        self._device.tone(self._tune[self._next] * 10 if self.playing else 0)
        if self.playing:
            self._left = self._tune[self._next + 1]
            self._next += 2
