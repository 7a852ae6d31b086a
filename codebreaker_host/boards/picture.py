"""Draws the toy as it would look: for the window, for `--png` and for the docs."""

import functools
import math
from pathlib import Path

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter, ImageFont

from codebreaker_host.wires import Wires
from codebreaker_host.wires.panel import Rgb

Box = tuple[int, int, int, int]

CASE, _WELL, _LENS, INK = "#262a33", "#08090c", "#15171c", "#e9edf5"
MARGIN = 24
ZOOM = 3
_LARGEST = 2000  # pixels a side, well above any grid's picture
_BUTTONS = {
    "history": ("HISTORY", "#4a5160", (0, 0, 116, 60)),
    "left": ("", "#4a5160", (0, 84, 54, 144)),
    "right": ("", "#4a5160", (62, 84, 116, 144)),
    "knob": ("", "#11131a", (132, 12, 252, 132)),
    "check": ("CHECK", "#25794a", (268, 0, 384, 60)),
    "place": ("PLACE", "#2c5fb3", (268, 84, 384, 144)),
}


def as_seen(rows: list[list[Rgb]]) -> list[list[Rgb]]:
    """LED bytes are linear light, and the eye adapts to the brightest. A screen wants sRGB."""
    peak = max(8, *(max(led) for row in rows for led in row))
    gain = (peak / 128) ** 0.15 / peak  # brighter steps still look a little brighter
    shade = [min(round(255 * (byte * gain) ** (1 / 2.2)), 255) for byte in range(peak + 1)]
    return [[(shade[red], shade[green], shade[blue]) for red, green, blue in row] for row in rows]


def oled_image(wires: Wires) -> Image.Image:
    """128 x 64, one bit a pixel."""
    image = Image.new("1", (128, 64))
    for line, page in enumerate(wires.oled.pages()):
        band = Image.frombytes("1", (8, 128), page).transpose(Image.Transpose.ROTATE_90)
        image.paste(band, (0, 8 * line))
    return image


def shows_the_toy(path: Path) -> bool:
    """Whether it is a PNG that `Picture` drew, in any release: the case runs all round it."""
    try:
        with Image.open(path, formats=["PNG"]) as image:
            if max(image.size) > _LARGEST:
                return False
            corners = [(x, y) for x in (0, image.width - 1) for y in (0, image.height - 1)]
            return {image.getpixel(corner) for corner in corners} == {ImageColor.getrgb(CASE)}
    except (OSError, SyntaxError, Image.DecompressionBombError):
        return False


@functools.cache
def font(size: int) -> ImageFont.ImageFont | ImageFont.FreeTypeFont:
    return ImageFont.load_default(size)


class Picture:
    """The grid on the left, and the OLED above the controls on the right."""

    def __init__(
        self,
        grid: tuple[int, int],
        captions: dict[str, str] | None = None,
        beside: int = 0,
        below: int = 0,
    ) -> None:
        """It leaves so much more room beside the grid, and below the buttons."""
        self._captions = captions or {}
        self.pitch = min(48, 640 // max(grid), 512 // min(grid))
        self._panel = grid[0] * self.pitch, grid[1] * self.pitch
        left = self._panel[0] + 2 * MARGIN + beside
        self.size = left + 128 * ZOOM + MARGIN, max(self._panel[1], 384 + below) + 2 * MARGIN
        top = (self.size[1] - 384 - below) // 2
        self.oled_at = left, top
        down = top + 64 * ZOOM + 34
        self.buttons: dict[str, Box] = {
            name: (left + x0, down + y0, left + x1, down + y1)
            for name, (_, _, (x0, y0, x1, y1)) in _BUTTONS.items()
        }
        self._leds: tuple[list[list[Rgb]], Image.Image] | None = None

    def button_at(self, x: int, y: int) -> str | None:
        for name, (left, top, right, bottom) in self.buttons.items():
            if left <= x <= right and top <= y <= bottom:
                return name
        return None

    def draw(
        self, wires: Wires, down: frozenset[str] = frozenset(), clicks: int = 0
    ) -> Image.Image:
        image = Image.new("RGB", self.size, CASE)
        image.paste(self._glow(wires.panel.colours()), (MARGIN, MARGIN))
        pen = ImageDraw.Draw(image)
        x, y = self.oled_at
        pen.rounded_rectangle((x - 8, y - 8, x + 128 * ZOOM + 8, y + 64 * ZOOM + 8), 6, "black")
        pixels = oled_image(wires).resize((128 * ZOOM, 64 * ZOOM), Image.Resampling.NEAREST)
        image.paste("#c8ecff" if wires.oled.contrast > 32 else "#50626e", (x, y), pixels)
        for name in self.buttons:
            self._draw_button(pen, name, name in down, clicks)
        return image

    def _draw_button(self, pen: ImageDraw.ImageDraw, name: str, down: bool, clicks: int) -> None:
        label, colour, _ = _BUTTONS[name]
        left, top, right, bottom = box = self.buttons[name]
        x, y = (left + right) // 2, (top + bottom) // 2 + 2 * down
        pen.rounded_rectangle(box, 60 if name == "knob" else 14, colour, INK if down else _WELL, 3)
        if name == "knob":
            angle = math.tau * clicks / 20
            ends = [(x + math.sin(angle) * far, y - math.cos(angle) * far) for far in (24, 50)]
            pen.line(ends, INK, 6)
        elif label:
            pen.text((x, y), label, INK, font(20), "mm")
        else:
            point = 9 if name == "right" else -9
            pen.polygon([(x + point, y), (x - point, y - 11), (x - point, y + 11)], INK)
        pen.text((x, bottom + 11), self._captions.get(name, ""), "#9aa3b5", font(13), "mm")

    def _glow(self, colours: list[list[Rgb]]) -> Image.Image:
        if self._leds and self._leds[0] == colours:
            return self._leds[1]
        pitch, gap = self.pitch, self.pitch // 7
        lit, dark = Image.new("RGB", self._panel), Image.new("RGB", self._panel, _WELL)
        lit_pen, dark_pen = ImageDraw.Draw(lit), ImageDraw.Draw(dark)
        for y, row in enumerate(as_seen(colours)):
            for x, led in enumerate(row):
                box = x * pitch + gap, y * pitch + gap, (x + 1) * pitch - gap, (y + 1) * pitch - gap
                lit_pen.rounded_rectangle(box, pitch // 4, led)
                dark_pen.rounded_rectangle(box, pitch // 4, "black" if any(led) else _LENS)
        halo = lit.filter(ImageFilter.BoxBlur(pitch // 6))
        self._leds = colours, ImageChops.lighter(ImageChops.lighter(dark, halo), lit)
        return self._leds[1]
