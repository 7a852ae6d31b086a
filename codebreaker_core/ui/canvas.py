"""128 x 64 pixels, as 8 pages of columns, and text laid out on them by its measured width."""

from struct import pack_into

from ..compat import TYPE_CHECKING
from .catalogue import GLYPHS_AT, NEW_LINE, OWN_GLYPHS, SMALL, SPACE, TALL_AGAIN, Catalogue

if TYPE_CHECKING:
    from .catalogue import Text, Word

WIDTH = 128
LAST_LINE = 6  # a line of text is two pages
BESIDE = 36  # where text starts beside an icon

# `pack_into` is the one way to copy bytes without making a slice, and its format gives how many.
# Written out in a list, they take a board a quarter of the heap that a tuple or a loop would.
FORMATS = [
    "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s",
    "9s", "10s", "11s", "12s", "13s", "14s", "15s", "16s",
]  # fmt: skip


class Canvas(Catalogue):
    """No method allocates. A picture is a text too, whose glyphs are its tiles."""

    def __init__(self, options: bytearray) -> None:
        super().__init__(options)
        self.pages = [bytearray(WIDTH) for _ in range(8)]
        self._glyph = bytearray(16)  # one page of one

    def clear(self, first: int = 0) -> None:
        for page in range(first, 8):
            pack_into("128s", self.pages[page], 0, b"")

    def left(self, x: int, page: int, text: "Text", first: "Word" = 0, second: "Word" = 0) -> int:
        """Returns where it ends."""
        width = self.spell(text, first, second)
        self.put(x, page)
        return x + width

    def right(self, stop: int, page: int, text: "Text", first: "Word" = 0) -> int:
        """Returns where it starts."""
        x = stop - self.spell(text, first)
        self.put(x, page)
        return x

    def centre(self, page: int, text: "Text", first: "Word" = 0) -> None:
        self.put((WIDTH - self.spell(text, first)) // 2, page)

    def paragraph(self, x: int, page: int, text: "Text", first: "Word" = 0) -> None:
        """It is wrapped. If that leaves one line, it stands in the middle of two."""
        self.spell(text, first)
        self.put(x, page + (self.wrap(WIDTH - x) == 1))

    def wrap(self, room: int) -> int:
        """Break what has been spelt between words. Returns its lines."""
        codes = self.codes
        lines = 1
        index = used = space = after_space = 0
        while codes[index]:
            code = codes[index]
            used += (code & 15) + 1
            if code == NEW_LINE:
                lines += 1
                used = space = 0
            elif code == SPACE:
                space, after_space = index, used
            elif used > room and space:
                codes[space] = NEW_LINE
                lines += 1
                used -= after_space
                space = 0
            index += 1
        return lines

    def put(self, left: int, page: int) -> None:
        """Draw what has been spelt."""
        glyph = self._glyph
        pages, copy = self.pages, pack_into
        formats, english = FORMATS, self.file
        upper, lower = pages[page & 7], pages[page + 1 & 7]  # nothing is drawn below the last
        x = left
        tall = 0
        for code in self.codes:
            if code <= NEW_LINE:
                if not code:
                    return
                x = left
                page += 1 + tall
                upper, lower = pages[page & 7], pages[page + 1 & 7]
                continue
            width = code & 15
            tall = code < SMALL * 16 or code >= TALL_AGAIN * 16
            stop = x + width + 1
            if x < 0 or stop > WIDTH or page + tall > 7:
                pages[min(page, 7)][WIDTH - 1] = 0x55  # no crash, but a blot that tests can see
            elif code != SPACE:
                file = english if code < OWN_GLYPHS * 16 else self.translation
                file.seek(GLYPHS_AT + (code >> 4 & OWN_GLYPHS - 1) * 32)
                file.readinto(glyph)
                columns = formats[width]
                copy(columns, upper, x, glyph)
                if tall:
                    file.readinto(glyph)
                    copy(columns, lower, x, glyph)
            x = stop

    def lift(self, start: int, page: int) -> None:
        """Raise a line of figures by half a page, from column `start` on. Its lower page clears."""
        above, upper = self.pages[page - 1], self.pages[page]
        lower = self.pages[page + 1]
        for x in range(start, WIDTH):
            if column := upper[x] | lower[x] << 8:
                above[x] |= column << 4 & 255
                upper[x] = column >> 4
                lower[x] = 0

    def invert(self, start: int, stop: int, page: int) -> None:
        """Part of a line."""
        upper, lower = self.pages[page], self.pages[page + 1]
        for x in range(start, stop):
            upper[x] ^= 255
            lower[x] ^= 255
