"""The typefaces, as bitmaps. All are under the SIL Open Font License, and come from Debian."""

import functools
import re
import unicodedata
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from codebreaker_host.builders import font
from codebreaker_host.support.errors import UserError

_SHARE = Path("/usr/share")
# Each Debian package, the version that the catalogue was made from, and its author.
PACKAGES = {
    "fonts-terminus-otb": ("4.48", "Terminus Font, (c) Dimitar Toshkov Zhekov"),
    "fonts-font-awesome": ("4.7.0", "Font Awesome, (c) Dave Gandy"),
    "fonts-lohit-deva": ("2.95.4", "Lohit Devanagari, (c) Modular Infotech Pvt Ltd, Red Hat, Inc"),
}
DEVANAGARI = "fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf"
# Terminus draws и as a Latin u, which a Russian child knows only from handwriting.
_PLAIN_I = "#....# #...## #..#.# #.#..# ##...# #....# #....#"
_BOLD_I = "##...## ##..### ##.#### ####.## ###..## ##...## ##...##"
_NARROW_I = "#...# #...# #..## #.#.# ##..# #...# #...#"


def installed(name: str, packages: str = " ".join(PACKAGES)) -> Path:
    if not (_SHARE / name).exists():
        raise UserError(f"{_SHARE / name} is missing. Run: sudo apt install {packages}")
    return _SHARE / name


@functools.cache
def _face(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(installed(name), size, layout_engine=ImageFont.Layout.BASIC)


def inked_columns(image: Image.Image) -> Image.Image:
    left, _, right, _ = image.getbbox() or (0, 0, 1, 0)
    return image.crop((left, 0, right, image.height))


def centred(image: Image.Image, width: int, height: int) -> Image.Image:
    ink = image.crop(image.getbbox())
    cell = Image.new("1", (width, height))
    cell.paste(ink, ((width - ink.width) // 2, (height - ink.height) // 2))
    return cell


def _terminus(character: str, size: int, bold: bool) -> Image.Image:
    image = Image.new("1", (size // 2, size))
    name = f"fonts/opentype/terminus/terminus-{'bold' if bold else 'normal'}.otb"
    ImageDraw.Draw(image).text((0, 0), character, 1, _face(name, size))
    return image


def spaced(image: Image.Image) -> Image.Image:
    """As wide as its ink, and one column more."""
    ink = inked_columns(image)
    return ink.crop((0, 0, ink.width + 1, ink.height))


def has(character: str) -> bool:
    """An accent on its own does not count, since it would be drawn beside its letter."""
    kind = unicodedata.category(character)
    if kind[0] in "MC":
        return False
    return kind == "Zs" or _terminus(character, 16, False) != _terminus("\uffff", 16, False)


@functools.cache
def letter(character: str, bold: bool) -> Image.Image:
    if not has(character):
        raise UserError(f"the font has no {character!r}")
    if character.isspace():  # such as French's before a question mark. A line does not break at it
        return Image.new("1", (2, 16))
    image = _terminus(character, 16, bold)
    if character == "0":  # at life size, a slashed zero reads as an eight
        image = _without_column(spaced(_terminus("O", 16, bold)), 2 + bold)
    elif character in "ий":
        image = _printed_i(image, _BOLD_I if bold else _PLAIN_I)
    elif character == "З" or bold and character in "mwMWжмшщЖМШЩ":
        # The first would be a three, and the others' middle stroke is lost between bold ones.
        image = _with_column_twice(spaced(image), 3)
    return spaced(image)


@functools.cache
def narrow_letter(character: str) -> Image.Image:
    """Without one of two columns that are alike, for a translation that would not fit."""
    image = letter(character, False)
    columns = [image.crop((x, 0, x + 1, 16)).tobytes() for x in range(image.width)]
    twice = [x for x in range(image.width - 1) if columns[x] == columns[x + 1]]
    if character in "ий":
        return spaced(_printed_i(image, _NARROW_I))
    if image.width < 7 or not twice or character.isascii() or character in "ЗОЫЮыю":
        return image
    return _without_column(image, twice[len(twice) // 2])


def _printed_i(image: Image.Image, rows: str) -> Image.Image:
    """It keeps the accent that `image` may have."""
    printed = inked_columns(image).crop((0, 0, 8, 5)).crop((0, 0, 8, 16))
    for y, row in enumerate(rows.split(), 5):
        ImageDraw.Draw(printed).point([(x, y) for x, ink in enumerate(row) if ink == "#"], 1)
    return printed


def _without_column(image: Image.Image, x: int) -> Image.Image:
    narrower = image.crop((0, 0, image.width - 1, image.height))
    narrower.paste(image.crop((x + 1, 0, image.width, image.height)), (x, 0))
    return narrower


def _with_column_twice(image: Image.Image, x: int) -> Image.Image:
    wider = image.crop((0, 0, image.width + 1, image.height))
    wider.paste(image.crop((x, 0, image.width, image.height)), (x + 1, 0))
    return wider


def large_letter(character: str) -> Image.Image:
    if character == "0":  # with no slash, as in a line of text
        return centred(_without_column(spaced(_terminus("O", 32, bold=True)), 6), 13, 24)
    return centred(_terminus(character, 32, bold=True), 13, 24)


def listed_figure(figure: str, tall: bool) -> Image.Image:
    """14 pixels tall, or 10 and widened. Each takes 12 columns, so that they line up."""
    image = _terminus(figure.replace("0", "O"), 22 if tall else 16, bold=True)
    for column in () if tall or figure == "1" else (4, 2):
        image = _with_column_twice(image, column)
    cell = Image.new("1", (12, 16))
    cell.paste(centred(image, 12, 14 if tall else 12))  # clear of a button under the fourth line
    return cell


def small_letter(character: str) -> Image.Image:
    columns = font.columns_of().get(character, bytes(5)) + b"\0"
    return Image.frombytes("1", (8, 6), columns).transpose(Image.Transpose.ROTATE_90)


@functools.cache
def _icon_characters() -> dict[str, str]:
    names = installed("fonts-font-awesome/less/variables.less").read_text()
    return {name: chr(int(code, 16)) for name, code in re.findall(r'var-(\S+): "\\(\w+)"', names)}


def icon(name: str, size: int) -> Image.Image:
    """In a square of that size. The font is drawn on a grid of 14, and is sharpest there."""
    for points in range(size * 7 // 8, 0, -1):
        grey = Image.new("L", (2 * size, 2 * size))
        face = _face("fonts/truetype/font-awesome/fontawesome-webfont.ttf", points)
        ImageDraw.Draw(grey).text((size // 4, size // 4), _icon_characters()[name], 255, face)
        image = grey.point(lambda shade: 255 * (shade >= 112), "1")
        left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
        if right - left <= size and bottom - top <= size - 2:
            break
    return centred(image, size, size)


def licence() -> str:
    """It goes wherever the glyphs go."""
    notice = installed("doc/fonts-terminus-otb/copyright").read_text()
    terms = notice[notice.index("-----") : notice.index("=====")].strip()
    credits = "".join(f"  {author}, version {version}\n" for version, author in PACKAGES.values())
    return (
        f"The catalogues in this folder hold bitmaps made from:\n\n{credits}\n"
        'The first has the Reserved Font Name "Terminus Font". Each is licensed as follows.\n\n'
        f"{terms}\n"
    )
