"""The glass of a builder's own device whose OLED has `write`, for characters, and no `show`.

It gets the words and the figures, in English. Pictures are left out.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .canvas import LAST_LINE
from .catalogue import CELL_AT, GLYPHS_AT, NEW_LINE, SMALL, TALL_AGAIN
from .glass import Glass

if TYPE_CHECKING:
    from ..device import Oled

_COLUMNS = const(21)
_POINTER = const(125)


class CellGlass(Glass):
    def __init__(self, oled: "Oled", options: bytearray) -> None:
        super().__init__(oled, options)
        self._lines = [bytearray(_COLUMNS) for _ in range(8)]
        self._sent = [bytearray(_COLUMNS) for _ in range(8)]
        self._cell = bytearray(1)
        self._end_x = self._end_column = 0

    def speak(self, language: int) -> bool:
        return not language

    def clear(self, first: int = 0) -> None:
        for line in range(first, 8):
            pack_into("21s", self._lines[line], 0, b"")

    def put(self, left: int, page: int) -> None:
        codes = self.codes
        if codes[0] & 15 == 15:  # a picture. The one beside a menu's entry points at it
            if not left and page == 2:
                self._lines[2][4] = _POINTER
            return
        index = 0
        while codes[index]:
            stop = index
            while codes[stop] > NEW_LINE:
                stop += 1
            tall = not SMALL * 16 <= codes[index] < TALL_AGAIN * 16
            self._put_line(left, page + (tall and page == LAST_LINE), index, stop)
            page += 1 + tall
            index = stop + codes[stop]

    def _put_line(self, x: int, line: int, start: int, stop: int) -> None:
        """What follows closely on the last text goes on from it."""
        gap = x - self._end_x
        column = self._end_column + (gap > 2) if x and 0 <= gap < 16 else x // 6
        column = max(min(column, _COLUMNS - stop + start), 0)
        for index in range(start, min(stop, start + _COLUMNS)):
            self.file.seek(GLYPHS_AT + (self.codes[index] >> 4) * 32 + CELL_AT)
            self.file.readinto(self._cell)
            if not self._cell[0] and index == start:
                return
            self._lines[line][column] = self._cell[0]
            column += 1
            x += (self.codes[index] & 15) + 1
        self._end_x, self._end_column = x, column

    def invert(self, start: int, stop: int, page: int) -> None:
        cells = self._lines[page + (page == LAST_LINE)]
        for column in range(start // 6, min(stop // 6, _COLUMNS)):
            cells[column] ^= 128 * bool(cells[column])

    def _send(self, page: int) -> bool:
        cells = self._lines[page]
        if cells == self._sent[page]:
            return False
        self._oled.write(page, cells, 0, _COLUMNS)
        pack_into("21s", self._sent[page], 0, cells)
        return True
