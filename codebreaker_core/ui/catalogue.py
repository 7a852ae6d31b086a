"""Reads words and pictures from the drive when they are shown, so that they take no heap.

A text is spelt as 16-bit codes: a glyph's number times 16, plus its width less one. Codes below
16 are the controls named here. docs/languages.md gives the files' format.
"""

from array import array
from binascii import crc32

from ..compat import TYPE_CHECKING, const, data_path
from ..languages import CODES
from ..saves.options import MARKS

if TYPE_CHECKING:
    from collections.abc import Sequence
    from io import BufferedReader

    # A message, a number or ASCII; or a message and the values for its {0}, {1}...
    Word = int | bytes
    Text = Word | Sequence[Word]

FIRST_MESSAGE = 0x1000000  # smaller numbers are shown as numbers
# Added to a message, these give what goes with it.
ICON = 1
SMALL_ICON = 2
GRID_PICTURE = 3
PLURAL_FORMS = 4

END = 0
NEW_LINE = 1
FIRST_VALUE = 2
FIRST_MARK = 6
PLURAL = 9
SPACE = 32 * 16 + 2
MARK_WIDTH = 9  # the three marks of each choice are the glyphs from 1 on

# Glyphs are ASCII up to SMALL, then small ASCII. Those before TALL_AGAIN are one page tall.
SMALL = 128
TALL_AGAIN = 448
ZERO = 48
# Two sets of the figures 0 to 7, for lists of clues, take the places of control characters.
WIDE_ZERO = 16
TALL_ZERO = 24
CELL_AT = 15  # the last column of a narrow glyph is spare, and has its character for `Oled.write`
OWN_GLYPHS = 2048  # from here on they are in the language's file

LENGTH_AT = 4
WIDTHS_AT = 16
PLURALS_AT = 256
SLOTS_AT = 512
SLOTS = 2048
GLYPHS_AT = SLOTS_AT + 6 * SLOTS
LONGEST = 112
LONGEST_VALUE = 32
_SPELT = const(140)


def _open_english() -> "BufferedReader":
    """Its length shows a copy that was cut short. Its checksum would delay every start."""
    try:
        file = open(data_path("en.bin"), "rb")
        if int.from_bytes(file.read(8)[LENGTH_AT:], "little") == file.seek(0, 2) > 0:
            return file
    except OSError:
        pass
    raise OSError("en.bin is missing or damaged: deploy again")


class Catalogue:
    """No method allocates, but for `speak`."""

    def __init__(self, options: bytearray) -> None:
        self.options = options
        self.file = self.translation = _open_english()
        self.language = 0
        self.codes = array("H", bytes(2 * _SPELT))
        self.small = False  # of numbers and ASCII
        self.zero = ZERO  # the first of the glyphs for numbers
        self._outer = array("H", bytes(2 * LONGEST))
        self._inner = array("H", bytes(2 * LONGEST_VALUE))
        self._slot = bytearray(6)
        self._values: "list[Word]" = [0, 0, 0]
        self._length = self._width = 0
        self._widths = bytearray(128)
        self.file.seek(WIDTHS_AT)
        self.file.readinto(self._widths)

    def speak(self, language: int) -> bool:
        """By its place in CODES. If its file is missing or damaged: False, and English."""
        if language != self.language:
            if self.language:
                self.translation.close()
            self.translation = language and self._open(CODES[language]) or self.file
            self.language = 0 if self.translation is self.file else language
        return language == self.language

    def _open(self, code: str) -> "BufferedReader | None":
        """Its checksum goes on from that of en.bin, so one made for another en.bin fails too."""
        try:
            file = open(data_path(code + ".bin"), "rb")
            self.file.seek(0)
            check, wanted = int.from_bytes(self.file.read(4), "little"), file.read(4)
            block = memoryview(bytearray(1024))
            while size := file.readinto(block):
                check = crc32(block[:size], check)
        except OSError:
            return None
        if check.to_bytes(4, "little") == wanted:
            return file
        file.close()
        return None

    def read(self, message: int, into: "array[int] | bytearray") -> bool:
        """False if there is no such message."""
        file, slot = self.file, self._slot
        for probe in range(message, message + SLOTS):
            if probe == message or not probe % SLOTS:
                file.seek(SLOTS_AT + probe % SLOTS * 6)
            file.readinto(slot)
            place = slot[3] | slot[4] << 8 | slot[5] << 16
            if not place:
                break
            if slot[0] | slot[1] << 8 | slot[2] << 16 == message - FIRST_MESSAGE:
                if place & 1 and self.language:  # it has translations
                    self.translation.seek(SLOTS_AT + probe % SLOTS * 2)
                    self.translation.readinto(slot)
                    if slot[0] or slot[1]:
                        file, place = self.translation, slot[0] << 1 | slot[1] << 9
                file.seek(place & ~1)
                file.readinto(into)
                return True
        return False

    def spell(self, text: "Text", first: "Word" = 0, second: "Word" = 0) -> int:
        """Put it into `codes`, and return its width on one line."""
        self._length = self._width = 0
        if isinstance(text, int) or isinstance(text, bytes):  # noqa: SIM101
            values = self._values
            values[1], values[2] = first, second
            self._add(text, values, self._outer)
        else:
            self._add(text[0], text, self._outer)
        self.codes[self._length] = END
        return self._width

    def _add(self, word: "Word", values: "Sequence[Word]", buffer: "array[int]") -> None:
        if isinstance(word, bytes):
            for character in word:
                self._add_ascii(character)
        elif word < FIRST_MESSAGE:
            power = 1
            while power * 10 <= word:
                power *= 10
            while power:
                self._add_ascii(self.zero + word // power % 10)
                power //= 10
        elif self.read(word, buffer):
            if buffer[0] == PLURAL:
                count: int = values[1]  # type: ignore[assignment]
                self.translation.seek(PLURALS_AT + (count if count < 100 else 100 + count % 100))
                self.translation.readinto(self._slot)
                self.read(word + PLURAL_FORMS + self._slot[0], buffer)
            codes, length = self.codes, self._length
            width = 0
            for code in buffer:
                if code < 16:
                    if not code:
                        break
                    if FIRST_VALUE <= code < FIRST_MARK:
                        self._length = length
                        self._add(values[code - FIRST_VALUE + 1], values, self._inner)
                        length = self._length
                        continue
                    if code != NEW_LINE:
                        glyph = 1 + 3 * self.options[MARKS] + code - FIRST_MARK
                        code = glyph * 16 + MARK_WIDTH - 1
                codes[length] = code
                length += 1
                width += (code & 15) + 1
            self._length = length
            self._width += width

    def _add_ascii(self, character: int) -> None:
        glyph, length = character & 127, self._length
        if self.small:
            glyph += SMALL
            width = 6
        else:
            width = self._widths[glyph]
        self.codes[length] = NEW_LINE if character == 10 else glyph * 16 + width - 1
        self._length = length + 1
        self._width += width
