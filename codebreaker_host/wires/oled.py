"""An SSD1306, SSD1309 or SH1106: its commands, its memory, and the text that its picture spells."""

import functools
import random

from codebreaker_host.boards.parts import Parts
from codebreaker_host.drive.firmware import CORE

from .lines import read_lines

SYMBOLS = dict(zip(b"@`{}^\3~$&*\4\1\2|\x7f\5\6", "●○◀▶▲▼↻✓↔★☆…·│█░─", strict=True))

_ONE_ARGUMENT = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_ARGUMENTS = {
    "ssd1306": _ONE_ARGUMENT | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1},
    "ssd1309": _ONE_ARGUMENT | {0x20: 1, 0x21: 2, 0x22: 2, 0xFD: 1},
    "sh1106": _ONE_ARGUMENT | {0xAD: 1},
}
_UPSIDE_DOWN = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_NOISE = random.Random(0).randbytes(8 * 132)  # what its memory holds at power-on


@functools.cache
def _characters() -> dict[bytes, str]:
    font = (CORE / "data" / "font.bin").read_bytes()
    cells = {}
    for code in range(128):
        cell = b"\0" + font[5 * code : 5 * code + 5]
        character = SYMBOLS.get(code, chr(code)) if any(cell) else " "
        cells[cell] = cells[bytes(column ^ 255 for column in cell)] = character
    return cells


def _read(pages: tuple[bytes, ...]) -> tuple[list[str], list[list[int]]]:
    """A builder's own program may show 21 characters to a page, through `Oled.write`."""
    known = _characters()
    if any(page[x : x + 6] not in known for page in pages for x in range(0, 126, 6)):
        return read_lines(pages)
    lines = ["".join(known[page[x : x + 6]] for x in range(0, 126, 6)).rstrip() for page in pages]
    return lines, [[cell for cell in range(21) if page[6 * cell] == 255] for page in pages]


class OledGlass:
    def __init__(self, parts: Parts) -> None:
        self._arguments = _ARGUMENTS[parts.oled]
        self._mounted_flipped = parts.oled_flipped
        self._half_height = parts.oled_rows == 32
        self._width = 132 if parts.oled == "sh1106" else 128
        self._memory = [bytearray(_NOISE[132 * page :][: self._width]) for page in range(8)]
        self._command: list[int] = []
        self._column = self._page = self._left = self._top = 0
        self._right, self._bottom = self._width - 1, 7
        self._paged = self._mirrored = self._inverted = True
        self.on = False
        self.contrast = 0x7F

    def receive(self, message: bytes) -> None:
        at = 0
        while at < len(message):
            control = message[at]
            stop = at + 2 if control & 0x80 else len(message)
            if control & 0x40:
                self._store(message[at + 1 : stop])
            else:
                for byte in message[at + 1 : stop]:
                    self._command.append(byte)
                    if len(self._command) > self._arguments.get(self._command[0], 0):
                        self._obey(*self._command)
                        self._command = []
            at = stop

    def pages(self) -> list[bytes]:
        """What a person sees: 8 bands of 128 columns, with the top pixel in the lowest bit."""
        if not self.on:
            return [bytes(128)] * 8
        margin = (self._width - 128) // 2
        pages = [bytes(page[margin : margin + 128]) for page in self._memory]
        if self._mirrored != self._mounted_flipped:
            pages = [page[::-1] for page in pages]
        if self._inverted != self._mounted_flipped:
            pages = [page.translate(_UPSIDE_DOWN) for page in reversed(pages)]
        if self._half_height:  # its glass is wired to every second row, of the 64 that are sent
            pages = [bytes(column & 0x55 for column in page) for page in pages]
        return pages

    def text(self) -> list[str]:
        return list(_read(tuple(self.pages()))[0])

    def highlights(self) -> list[list[int]]:
        """For each line, the characters that are dark on light."""
        return [line[:] for line in _read(tuple(self.pages()))[1]]

    def _store(self, columns: bytes) -> None:
        for column in columns:
            self._memory[self._page][self._column % self._width] = column
            self._column += 1
            if not self._paged and self._column > self._right:
                self._column = self._left
                self._page = self._top if self._page >= self._bottom else self._page + 1

    def _obey(self, code: int, *values: int) -> None:
        if code == 0x20 and values:
            self._paged = values[0] == 2
        elif code == 0x21 and values:
            self._column = self._left = values[0]
            self._right = values[1]
        elif code == 0x22 and values:
            self._page = self._top = values[0] & 7
            self._bottom = values[1] & 7
        elif code == 0x81:
            self.contrast = values[0]
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif code in (0xA0, 0xA1):
            self._mirrored = code == 0xA0
        elif code in (0xC0, 0xC8):
            self._inverted = code == 0xC0
        elif self._paged and code < 0x10:
            self._column = self._column & 0xF0 | code
        elif self._paged and code < 0x20:
            self._column = self._column & 15 | (code & 15) << 4
        elif self._paged and 0xB0 <= code <= 0xB7:
            self._page = code & 7
