"""Draws a word of Devanagari, whose letters join and change places, as one bitmap."""

import functools

import freetype
import uharfbuzz
from PIL import Image

from codebreaker_host.support.errors import UserError

from . import fonts

# Vowel signs above and below take half the line, so the letters are drawn wider than tall.
_HEIGHT = 12
_WIDTH = 15
_NARROW_WIDTH = 13
_BASELINE = 12
_LAST_ROW = 14  # the row under it stays dark, which is how a light bar is told from ink


@functools.cache
def _faces() -> tuple[freetype.Face, uharfbuzz.Font]:
    path = str(fonts.installed(fonts.DEVANAGARI))
    return freetype.Face(path), uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))


@functools.cache
def word(text: str, narrow: bool) -> Image.Image:
    face, font = _faces()
    width = _NARROW_WIDTH if narrow else _WIDTH
    face.set_pixel_sizes(width, _HEIGHT)
    shaped = uharfbuzz.Buffer()
    shaped.add_str(text)
    shaped.guess_segment_properties()
    uharfbuzz.shape(font, shaped)
    image = Image.new("1", (width * (len(text) + 2), 16))
    pen = width
    for info, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
        if not info.codepoint or info.codepoint == font.get_nominal_glyph(ord("◌")):
            raise UserError(f"the font cannot draw {text!r}")
        face.load_glyph(info.codepoint, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO)
        bitmap = face.glyph.bitmap
        left = pen + round(place.x_offset * width / face.units_per_EM) + face.glyph.bitmap_left
        top = (
            _BASELINE - face.glyph.bitmap_top - round(place.y_offset * _HEIGHT / face.units_per_EM)
        )
        rows = bytes(bitmap.buffer)
        for row in range(bitmap.rows):
            ink = Image.frombytes("1", (bitmap.width, 1), rows[row * bitmap.pitch :])
            image.paste(1, (left, min(max(top + row, 0), _LAST_ROW)), ink)
        # Rounded down more often than up, so that the headline has no gaps.
        pen += int(place.x_advance * width / face.units_per_EM + 0.25)
    image = fonts.spaced(image)
    # Close to its word, the full stop would read as a vowel sign.
    return image.crop((-2, 0, image.width, 16)) if text == "।" else image
