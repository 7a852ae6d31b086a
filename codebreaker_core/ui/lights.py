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
_FEW_ROWS = const(5)  # if more have changed, it is quicker to start from a dark grid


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
        self._inks_shown = bytearray(width * height)
        self._shown = self.grid.rows_of(self._inks_shown)
        self._dark_row = bytes(width)
        self._changed_rows = bytearray(_FEW_ROWS + 1)
        self._lit_lines = bytearray(height)  # 2 for a pair's upper line, and 0 for its lower
        self._in_use = [0] * INKS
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

            self._places: "Sequence[int]" = places(config, wiring, order, led_index)
            forget("codebreaker_core.ui.tiling")
        else:
            self._places = own = bytearray(width * height)
            for y in range(height):
                for x in range(2):  # in any wiring, every second LED is evenly spaced
                    place = led_index(wiring, width, height, x, y)
                    gap = led_index(wiring, width, height, x + 2, y) - place
                    for at in range(y * width + x, (y + 1) * width, 2):
                        own[at] = place
                        place += gap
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
        pixels, shown = self._pixels, self._shown
        changed = y = 0
        for row in self.grid.rows:
            if row != shown[y]:
                self._changed_rows[changed] = y
                changed += 1
                if changed > _FEW_ROWS:
                    break
            y += 1
        if pixels is None or not (changed or self._repaint):
            return
        anew = self._repaint or changed > _FEW_ROWS
        if not anew:
            self._paint_changes(pixels, changed)
        self.grid.copy_to(self._inks_shown)
        if anew or not 0 <= self._spare < self._brighter_at:
            before = self._step
            self._choose_step()
            self._repaint = self._spare < 0
            if anew or self._repaint or self._step != before:
                self._paint_all(pixels)
        pixels.show()

    def _choose_step(self) -> None:
        """Large pegs and pictures have each line twice. A pair is counted, and painted, as one."""
        in_use, rows = self._in_use, self._shown
        for ink in range(INKS):
            in_use[ink] = 0
        y = lines = 0
        last = len(rows) - 1
        for row in rows:
            if lines == 2 or row == self._dark_row:
                lines = 0
            else:
                lines = 2 if y < last and row == rows[y + 1] else 1
                for ink in row:
                    if ink:
                        in_use[ink] += lines
            self._lit_lines[y] = lines
            y += 1
        step = self._step
        load = self._load(step)
        while step and load > self._budget:
            step -= 1
            load = self._load(step)
        # Going up needs room to spare, or a blinking peg would make the whole grid pulse.
        while step < self._brightness and 2 * load < self._budget:
            brighter = self._load(step + 1)
            if 3 * brighter >= 2 * self._budget:
                break
            step, load = step + 1, brighter
        self._step = step
        self._spare = self._budget - load
        # A step doubles the load, so this is about when the next one up will have that room.
        roughly = self._budget - self._budget // 3
        self._brighter_at = max(roughly, self._spare + 1) if step < self._brightness else 1 << 29

    def _paint_changes(self, pixels: "Pixels", rows: int) -> None:
        colours, loads = self._colours, self._loads
        shown, base = self._inks_shown, self._step * INKS
        for change in range(rows):
            y = self._changed_rows[change]
            at = y * self.grid.width
            for ink in self.grid.rows[y]:
                if ink != shown[at]:
                    self._spare += loads[base + shown[at]] - loads[base + ink]
                    pixels[self._places[at]] = colours[base + ink]
                at += 1

    def _load(self, step: int) -> int:
        loads = self._loads
        at = step * INKS
        load = 0
        for count in self._in_use:
            if count:
                load += count * loads[at]
            at += 1
        return load

    def _paint_all(self, pixels: "Pixels") -> None:
        """If even the lowest step is over budget, the bottom rows, the oldest, go dark whole."""
        if hasattr(pixels, "fill"):
            pixels.fill(0)
        else:
            for place in self._places:
                pixels[place] = 0
        colours, places = self._colours, self._places
        base, width = self._step * INKS, self.grid.width
        left, stop = self._spare, self.grid.height
        while left < 0 < stop:
            stop -= 1
            for ink in self._shown[stop]:
                left += self._loads[ink]
        for y in range(stop):
            if lines := self._lit_lines[y]:
                paired = lines == 2 and y + 1 < stop
                at = y * width
                for ink in self._shown[y]:
                    if ink:
                        pixels[places[at]] = colour = colours[base + ink]
                        if paired:
                            pixels[places[at + width]] = colour
                    at += 1

    def describe_peg(self, peg: int) -> int:
        """Its colour at the brightest step."""
        return self._colours[(STEPS - 1) * INKS + peg]
