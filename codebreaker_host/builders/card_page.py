"""A sheet of the visitors' card, with type that suits its language."""

import re
from datetime import UTC, datetime

from fpdf import FPDF

from codebreaker_host.support.errors import UserError
from codebreaker_host.translations import translate

from .card_words import OPENING
from .catalogue import fonts

# As wide as A4 and as tall as Letter, in points, so that it prints unscaled on both.
WIDTH, HEIGHT = 595, 792
MARGIN = 48
BLACK, WHITE, PALE = "#000000", "#ffffff", "#e4e7ec"
_SMALLEST = 9.5
_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same card is the same bytes
# A Debian package, and its plain and bold type.
_DEJAVU = "fonts/truetype/dejavu/DejaVuSansCondensed"
_ALPHABETS = "fonts-dejavu-extra", f"{_DEJAVU}.ttf", f"{_DEJAVU}-Bold.ttf"
_DEVANAGARI = "fonts-lohit-deva", fonts.DEVANAGARI, fonts.DEVANAGARI


class Page(FPDF):
    """Sizes are in points, and y runs down from the top to a baseline."""

    def __init__(self, code: str) -> None:
        super().__init__(unit="pt", format=(WIDTH, HEIGHT))
        self.code = code
        self.set_creation_date(_DATE)
        self.set_compression(code != "en")
        self.set_title("Codebreaker")
        self.set_lang(code)
        self.set_auto_page_break(False)
        self.c_margin = 0
        self.add_page()
        self.set_line_width(1.3)
        self._family = "Helvetica"  # which every viewer has
        if code != "en":
            self._embed_fonts()

    def _embed_fonts(self) -> None:
        joined = re.search("[\u0900-\u097f]", translate(self.code, OPENING[0], "card"))
        package, plain, bold = _DEVANAGARI if joined else _ALPHABETS
        self._family = "own"
        self.add_font("own", "", fonts.installed(plain, package))
        self.add_font("own", "B", fonts.installed(bold, package))
        self.set_text_shaping(True)
        licence = fonts.installed(f"doc/{package}/copyright", package).read_bytes()
        self.embed_file(bytes=licence, basename="font-licence.txt", modification_date=_DATE)

    def _width(self, words: str, size: float, bold: bool) -> float:
        self.set_font(self._family, "B" if bold else "", size)
        return self.get_string_width(words)

    def words(
        self, x: float, y: float, words: str, size: float, ink: str = BLACK, bold: bool = False
    ) -> None:
        self.set_text_color(ink)
        self.set_xy(x, y - 0.8 * size)
        self.cell(self._width(words, size, bold), size, words)  # `text` does no shaping

    def centred(
        self, x: float, y: float, words: str, size: float, ink: str = BLACK, bold: bool = False
    ) -> None:
        self.words(x - self._width(words, size, bold) / 2, y, words, size, ink, bold)

    def sentence(
        self,
        x: float,
        y: float,
        english: str,
        size: float,
        bold: bool = False,
        stop: float = WIDTH - MARGIN,
    ) -> None:
        """Translated, and made smaller if it would pass `stop`."""
        words = translate(self.code, english, "card")
        size *= min(1, (stop - x) / self._width(words, size, bold))
        if size < _SMALLEST:
            raise UserError(f"{self.code}.po: {words!r} is too long for the card")
        self.words(x, y, words, size, bold=bold)

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        self.set_fill_color(fill)
        self.rect(x, y, width, height, "F")

    def disc(self, x: float, y: float, radius: float, fill: str, line: str) -> None:
        self.set_fill_color(fill)
        self.set_draw_color(line)
        self.circle(x, y, radius, "DF")
