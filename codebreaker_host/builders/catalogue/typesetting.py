"""Turns text and pictures into the codes of ui/catalogue.py, and collects their glyphs."""

import copy
import itertools
import re
import string
import unicodedata

from PIL import Image

from codebreaker_core.ui import catalogue
from codebreaker_core.ui.catalogue import MARK_WIDTH, NEW_LINE, OWN_GLYPHS, SMALL, SPACE, TALL_AGAIN
from codebreaker_host.support.errors import UserError
from codebreaker_host.wires.oled import SYMBOLS as CELL_SYMBOLS

from . import fonts
from .declared import Room
from .drawings import SYMBOLS

_MARKS = "●○✗○●✗✓↔✗"
_PLACEHOLDERS = {f"{{{index}}}": catalogue.FIRST_VALUE + index for index in range(4)} | {
    f"{{{name}}}": catalogue.FIRST_MARK + kind
    for kind, name in enumerate(("exact", "misplaced", "absent"))
}
_CONTROLS = _PLACEHOLDERS | {"\n": NEW_LINE, " ": SPACE}
_NEAREST_CELLS = {"◂": ord("{"), "▸": ord("}"), "✗": ord("x"), "⚿": ord("#")}
_VALUE_WIDTH = 14  # two digits
_JOINED = "[\u0900-\u097f][\u0900-\u0963\u200c\u200d]*"  # a word of Devanagari
# Soft hyphens, joiners and the like, which editors add unseen, are no piece at all.
_PIECE = re.compile(rf"\{{\w+\}}|{_JOINED}|[^\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


def width_of(code: int) -> int:
    if catalogue.FIRST_VALUE <= code < catalogue.PLURAL:
        return _VALUE_WIDTH if code < catalogue.FIRST_MARK else MARK_WIDTH
    return (code & 15) + 1


def fits(codes: list[int], room: Room) -> bool:
    """When it is wrapped between words."""
    lines, used, word = 1, 0, 0
    for code in codes:
        if code == NEW_LINE:
            lines, used, word = lines + 1, 0, 0
            continue
        used += width_of(code)
        word = 0 if code == SPACE else word + width_of(code)
        if used > room.width and word:
            lines, used = lines + 1, word
        if word > room.width:
            return False
    return lines <= room.lines


def require_drawable(texts: list[str], source: str) -> None:
    """Names every character that would be drawn wrongly or not at all, and not just the first."""
    letters = {
        piece: text
        for text in texts
        for piece in _PIECE.findall(text)
        if len(piece) == 1 and piece not in _CONTROLS | SYMBOLS and not re.match(_JOINED, piece)
    }
    for letter, text in letters.items():
        if unicodedata.bidirectional(letter) in ("R", "AL"):
            raise UserError(f"{source}: the toy cannot write from right to left, as in {text!r}.")
    if lacking := sorted(letter for letter in letters if not fonts.has(letter)):
        named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in lacking)
        raise UserError(
            f"{source}: the font cannot draw {named}. One is in {letters[lacking[0]]!r}."
            " docs/languages.md says which letters there are."
        )


def _glyph(image: Image.Image) -> bytes:
    """16 columns of the upper page, then 16 of the lower."""
    halves = (image.crop((0, top, 16, top + 8)) for top in (0, 8))
    return b"".join(half.transpose(Image.Transpose.ROTATE_270).tobytes() for half in halves)


def _tiles(piece: str, weight: str) -> list[Image.Image]:
    if re.match(_JOINED, piece):
        from . import shaping  # its libraries are needed only to draw

        image = shaping.word(piece, weight == "narrow")
    elif piece in SYMBOLS:
        image = SYMBOLS[piece]
    elif len(piece) > 1:
        raise UserError(f"{piece} stands for nothing")
    elif weight == "narrow":
        image = fonts.narrow_letter(piece)
    else:
        image = fonts.letter(piece, weight == "bold")
    return [image.crop((x, 0, min(x + 16, image.width), 16)) for x in range(0, image.width, 16)]


def _measured(text: str, weight: str) -> list[int]:
    """Codes of the right widths, for which no glyph is kept."""
    codes = []
    for piece in _PIECE.findall(text):
        if piece in _CONTROLS:
            codes.append(_CONTROLS[piece])
        else:
            codes += [TALL_AGAIN * 16 + tile.width - 1 for tile in _tiles(piece, weight)]
    return codes


class Typesetter:
    """`readings` says what each shape reads as, for those who decode the glass."""

    def __init__(self) -> None:
        self.glyphs: dict[int, bytes] = {}
        self.readings: dict[tuple[int, ...], str] = {}
        self.ascii_widths = bytearray([1] * 128)
        self.ascii_widths[32] = width_of(SPACE)
        self._numbers: dict[tuple[bytes, int], int] = {}
        self._next = {8: 2 * SMALL, 16: TALL_AGAIN}
        self._limits = {8: TALL_AGAIN, 16: OWN_GLYPHS}
        self._weights = ["bold", "plain"]
        for number, mark in enumerate(_MARKS, 1):
            self._letter(mark, SYMBOLS[mark], number)
        for character in string.digits + string.ascii_letters + string.punctuation:
            code = self._letter(character, fonts.letter(character, False), ord(character))
            self.ascii_widths[ord(character)] = width_of(code)
            self._letter(character, fonts.small_letter(character), SMALL + ord(character))
        for zero in (catalogue.WIDE_ZERO, catalogue.TALL_ZERO):
            for number, figure in enumerate(string.octdigits, zero):
                image = fonts.listed_figure(figure, tall=zero == catalogue.TALL_ZERO)
                self.ascii_widths[number] = width_of(self._letter(figure, image, number))

    def for_translation(self) -> "Typesetter":
        """It shares these glyphs, and numbers its own from OWN_GLYPHS."""
        other = copy.deepcopy(self)
        other.glyphs = {}
        other._next[16], other._limits[16] = OWN_GLYPHS, 2 * OWN_GLYPHS
        other._weights.append("narrow")
        return other

    def text(self, text: str, rooms: list[Room]) -> list[int]:
        """In the heaviest type that fits, and that hides nothing if one can."""
        weights = self._weights[not all(room.bold for room in rooms) :]
        modest = [room._replace(lines=1) if room.hides else room for room in rooms]
        for within, weight in itertools.product((modest, rooms), weights):
            if all(fits(_measured(text, weight), room) for room in within):
                break
        codes = []
        for piece in _PIECE.findall(text):
            if piece in _CONTROLS:
                codes.append(_CONTROLS[piece])
            else:
                shape = [self._tile(tile) for tile in _tiles(piece, weight)]
                self.readings.setdefault(tuple(shape), piece)
                codes += shape
        return codes

    def add_cells(self) -> None:
        """Give each narrow glyph that starts a shape its character in the font of `Oled.write`."""
        cells = {symbol: code for code, symbol in CELL_SYMBOLS.items()} | _NEAREST_CELLS
        for (code, *_), text in self.readings.items():
            cell = cells.get(text) or text.isascii() and text and ord(text[0])
            if cell and code & 15 < 15:
                glyph = bytearray(self.glyphs[code >> 4])
                glyph[catalogue.CELL_AT] = glyph[catalogue.CELL_AT] or cell
                self.glyphs[code >> 4] = bytes(glyph)

    def small_text(self, text: str) -> list[int]:
        controls = _PLACEHOLDERS | {"\n": NEW_LINE}
        pieces = re.findall(r"\{\w+\}|.", text, re.DOTALL)
        return [controls.get(piece) or (SMALL + ord(piece)) * 16 + 5 for piece in pieces]

    def picture(self, image: Image.Image, reading: str) -> list[int]:
        """In lines of tiles. One that reads as nothing may have its lower lines covered."""
        lines = [
            [
                self._tile(image.crop((x, y, min(x + 16, image.width), min(y + 16, image.height))))
                for x in range(0, image.width, 16)
            ]
            for y in range(0, image.height, 16)
        ]
        codes = [code for line in lines for code in [NEW_LINE, *line]][1:]
        for shape in [codes] if reading else [codes, *lines]:
            self.readings.setdefault(tuple(shape), reading)
        return codes

    def _letter(self, character: str, image: Image.Image, number: int = 0) -> int:
        code = self._tile(image, number)
        self.readings.setdefault((code,), character)
        return code

    def _tile(self, image: Image.Image, number: int = 0) -> int:
        glyph = _glyph(image)
        if not number:
            number = self._numbers.get((glyph, image.height), 0)
        if not number:
            number = self._next[image.height]
            self._next[image.height] += 1
            if number >= self._limits[image.height]:
                raise UserError(f"too many glyphs that are {image.height} pixels tall")
        self._numbers.setdefault((glyph, image.height), number)
        self.glyphs[number] = glyph
        return number * 16 + image.width - 1
