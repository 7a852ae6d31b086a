"""The window's picture: the toy, with copy signs beside its rows and a tray of colours."""

from typing import Any

from PIL import Image, ImageDraw

from codebreaker_host.boards.picture import CASE, INK, MARGIN, ZOOM, Picture, as_seen, font
from codebreaker_host.support.colours import DIGITS

Scene = dict[str, Any] | None

_RAIL = 28
_TRAY = 64
_PEG = 38


class TouchPicture(Picture):
    def __init__(self, grid: tuple[int, int], captions: dict[str, str] | None = None) -> None:
        super().__init__(grid, captions, _RAIL, _TRAY)
        self._grid = grid

    def order_at(self, x: int, y: int, scene: Scene) -> tuple[str | int, ...] | None:
        """What a click away from the buttons asks of the core."""
        across, down = (x - MARGIN) // self.pitch, (y - MARGIN) // self.pitch
        beside = 0 <= x - MARGIN - self._grid[0] * self.pitch < _RAIL + MARGIN // 2
        if (0 <= across < self._grid[0] or beside) and 0 <= down < self._grid[1]:
            return "tap grid", min(across, self._grid[0]), down
        across, down = (x - self.oled_at[0]) // ZOOM, (y - self.oled_at[1]) // ZOOM
        if 0 <= across < 128 and 0 <= down < 64:
            return "tap glass", across, down
        for colour, middle in enumerate(self.tray(scene), 1):
            if max(abs(x - middle[0]), abs(y - middle[1])) <= _PEG // 2:
                return "colour", colour
        return None

    def tray(self, scene: Scene) -> list[tuple[int, int]]:
        """The middle of each colour's peg."""
        count = scene["colours"] if scene else 0
        middle, y = self.oled_at[0] + 64 * ZOOM, self.buttons["place"][3] + _TRAY - 8
        pitch = min(_PEG + 14, 128 * ZOOM // max(count, 1))
        return [(middle + pitch * (2 * at + 1 - count) // 2, y) for at in range(count)]

    def add_scene(self, image: Image.Image, scene: Scene) -> None:
        if not (scene and scene["colours"]):
            return
        pen = ImageDraw.Draw(image)
        x = MARGIN + self._grid[0] * self.pitch + _RAIL // 2 + 4
        for top, lines in scene["signs"]:
            y = MARGIN + (2 * top + lines) * self.pitch // 2
            for shift in (-2, 2):
                sheet = x + shift - 5, y + shift - 6, x + shift + 5, y + shift + 6
                pen.rounded_rectangle(sheet, 2, CASE, "#9aa3b5", 2)
        shades = scene["shades"][: scene["colours"]]
        leds = [(shade >> 16, shade >> 8 & 255, shade & 255) for shade in shades]
        for at, ((x, y), shade) in enumerate(
            zip(self.tray(scene), as_seen([leds])[0], strict=True)
        ):
            rim = INK if at + 1 == scene["colour"] else shade
            pen.ellipse((x - 17, y - 17, x + 17, y + 17), shade, rim, 3)
            pale = 3 * shade[0] + 6 * shade[1] + shade[2] > 1250
            pen.text((x, y), DIGITS[at], "black" if pale else "white", font(18), "mm")
