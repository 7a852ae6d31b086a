"""Sends the grid to the LEDs: the wiring order, the theme's palette and the current limit."""

from array import array

from ..compat import TYPE_CHECKING, const, data_path, forget
from ..config.defaults import COLUMNS, FROM_BOTTOM, FROM_RIGHT, RESERVED_MA, ZIGZAG
from .grid import INKS, Grid

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..config.defaults import Config
    from ..device import Pixels

STEPS = 5
_FULL_WHITE_MA = const(52)


def led_index(wiring: int, width: int, height: int, x: int, y: int) -> int:
    across = width - 1 - x if wiring & FROM_RIGHT else x
    down = height - 1 - y if wiring & FROM_BOTTOM else y
    if wiring & COLUMNS:
        across, down = down, across
        width = height
    return down * width + (width - 1 - across if wiring & ZIGZAG and down % 2 else across)


class Lights:
    """A load is a sum of colour bytes, which is in proportion to the current."""

    def __init__(self, config: "Config", pixels: "Pixels | None") -> None:
        width, height = config.grid
        self.grid = Grid(width, height)
        self._shown = [bytearray(width) for _ in range(height)]
        self._in_use = [width * height] + [0] * (INKS - 1)
        self._config = config
        dark_ma = width * height + config.skip_leds  # 1 mA each
        self._budget = (config.current_ma - RESERVED_MA - dark_ma) * 765 // _FULL_WHITE_MA
        self._colours = array("l", [0] * STEPS * INKS)
        self._loads = array("H", [0] * STEPS * INKS)
        self._theme = -1
        self._brightness = self._step = 0
        self._spare = self._brighter_at = 0  # of the budget, at this step
        self.connect(pixels, config.wiring, config.panel_order)

    def connect(self, pixels: "Pixels | None", wiring: int, order: "int | None" = None) -> None:
        """`order` is that of the panels. With none, the grid is taken as one panel."""
        config = self._config
        width, height = config.grid
        self._pixels = pixels
        if config.panel or config.skip_leds:
            from .tiling import places

            self._indices: "Sequence[Sequence[int]]" = places(config, wiring, order, led_index)
            forget("codebreaker_core.ui.tiling")
        else:
            rows = [bytearray(width) for _ in range(height)]  # first, with no garbage between
            for y in range(height):
                for x in range(width):
                    rows[y][x] = led_index(wiring, width, height, x, y)
            self._indices = rows
        self._repaint = True

    def configure(self, theme: int, brightness: int) -> None:
        if theme != self._theme:
            with open(data_path("palettes.bin"), "rb") as file:
                file.seek(theme * STEPS * INKS * 3)
                palette = file.read(STEPS * INKS * 3)
            for index in range(STEPS * INKS):
                red, green, blue = palette[index * 3 : index * 3 + 3]
                self._colours[index] = red << 16 | green << 8 | blue
                self._loads[index] = red + green + blue
        if theme != self._theme or brightness != self._brightness:
            self._theme = theme
            self._brightness = self._step = brightness
            self._repaint = True

    def send(self) -> None:
        pixels = self._pixels
        if pixels is None or not (self._copy_changes(pixels) or self._repaint):
            return
        if self._repaint or not 0 <= self._spare < self._brighter_at:
            self._choose_step(pixels)
        pixels.show()

    def _choose_step(self, pixels: "Pixels") -> None:
        step = self._step
        while step and self._load(step) > self._budget:
            step -= 1
        # Going up needs room to spare, or a blinking peg would make the whole grid pulse.
        while step < self._brightness and self._load(step + 1) * 3 < self._budget * 2:
            step += 1
        self._spare = self._budget - self._load(step)
        # A step doubles the load, so this is about when the next one up will have that room.
        roughly = self._budget - self._budget // 3
        self._brighter_at = max(roughly, self._spare + 1) if step < self._brightness else 1 << 29
        over = self._spare < 0
        if self._repaint or over or step != self._step:
            self._step = step
            self._paint_all(pixels, over)
        self._repaint = over

    def _copy_changes(self, pixels: "Pixels") -> bool:
        colours, loads = self._colours, self._loads
        in_use, all_shown = self._in_use, self._shown
        base = self._step * INKS
        changed = False
        y = 0
        for row in self.grid.rows:
            shown = all_shown[y]
            if row != shown:
                changed = True
                indices = self._indices[y]
                x = 0
                for ink in row:
                    old = shown[x]
                    if ink != old:
                        in_use[old] -= 1
                        in_use[ink] += 1
                        self._spare += loads[base + old] - loads[base + ink]
                        shown[x] = ink
                        pixels[indices[x]] = colours[base + ink]
                    x += 1
            y += 1
        return changed

    def _load(self, step: int) -> int:
        loads = self._loads
        at = step * INKS
        load = 0
        for count in self._in_use:
            load += count * loads[at]
            at += 1
        return load

    def _paint_all(self, pixels: "Pixels", over: bool) -> None:
        """If even the lowest step is over budget, the bottom rows, the oldest, go dark whole."""
        colours = self._colours
        base = self._step * INKS
        left = self._budget
        dark_too = self._repaint or over  # a change of step leaves dark LEDs as they are
        for y in range(len(self._shown)):
            row, indices = self._shown[y], self._indices[y]
            if over:
                for ink in row:
                    left -= self._loads[ink]
            x = 0
            for ink in row:
                if ink or dark_too:
                    pixels[indices[x]] = colours[base + ink] if left >= 0 else 0
                x += 1
