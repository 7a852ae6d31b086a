"""Reads a message from the drive when it is shown, so that words take no heap.

The file is a hash table of 1,024 slots, each a message's number (3 bytes) and its place (3 bytes),
and then the messages: a length, and that many cells. Cells from 16 stand for the values.
"""

from ..compat import TYPE_CHECKING, const, data_path

if TYPE_CHECKING:
    from collections.abc import Sequence

    # A message, a number or ASCII; or a message and the values for its {0}, {1}...
    Word = int | bytes
    Text = Word | Sequence[Word]

SLOTS = 1024
FIRST_MESSAGE = 0x1000000  # smaller numbers are shown as numbers
FIRST_VALUE = 16
EXACT_MARK = 14
MISPLACED_MARK = 15
_VALUES = const(4)


class Catalogue:
    def __init__(self) -> None:
        self._file = open(data_path("en.bin"), "rb")
        self._slot = bytearray(6)
        self._outer, self._inner = bytearray(160), bytearray(24)
        self._values: "list[Word]" = [0, 0, 0]
        self.cells = bytearray(160)

    def spell(self, text: "Text", first: "Word" = 0, second: "Word" = 0) -> int:
        """Write it into `cells`, and return its length. Allocates nothing."""
        if isinstance(text, int) or isinstance(text, bytes):  # noqa: SIM101
            if isinstance(text, bytes) or text < FIRST_MESSAGE:
                return self._add(text, 0)
            self._values[0], self._values[1] = text, first
            self._values[2] = second
            text = self._values
        outer, at = self._read(text[0], self._outer), 0  # type: ignore[arg-type]
        for index in range(1, outer[0] + 1):
            cell = outer[index]
            if FIRST_VALUE <= cell < FIRST_VALUE + _VALUES:
                at = self._add(text[cell - FIRST_VALUE + 1], at)
            else:
                self.cells[at] = cell
                at += 1
        return at

    def _add(self, word: "Word", at: int) -> int:
        cells = self.cells
        if isinstance(word, bytes):
            for cell in word:
                cells[at] = cell
                at += 1
        elif word >= FIRST_MESSAGE:
            inner = self._read(word, self._inner)
            for index in range(1, inner[0] + 1):
                cells[at] = inner[index]
                at += 1
        else:
            power = 1
            while power * 10 <= word:
                power *= 10
            while power:
                cells[at] = 48 + word // power % 10
                power //= 10
                at += 1
        return at

    def _read(self, message: int, into: bytearray) -> bytearray:
        file, slot = self._file, self._slot
        for probe in range(message, message + SLOTS):
            file.seek(probe % SLOTS * 6)
            file.readinto(slot)
            if slot[0] | slot[1] << 8 | slot[2] << 16 == message - FIRST_MESSAGE:
                file.seek(slot[3] | slot[4] << 8 | slot[5] << 16)
                file.readinto(into)
                return into
        raise KeyError("a message is not in the catalogue")
