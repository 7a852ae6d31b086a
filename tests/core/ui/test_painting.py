"""However a frame is painted, the LEDs show the same as if it were the first."""

import random

import pytest

from codebreaker_core.config import parse_config
from codebreaker_core.config.defaults import ZIGZAG
from codebreaker_core.ui.grid import INKS
from codebreaker_core.ui.lights import Lights, led_index
from codebreaker_host.boards.parts import settings_for


class PlainPixels:
    def __init__(self, count):
        self.colours, self.shown = [0] * count, None

    def __setitem__(self, index, colour):
        self.colours[index] = colour

    def show(self):
        self.shown = self.colours[:]


class FillingPixels(PlainPixels):
    def fill(self, colour):
        self.colours = [colour] * len(self.colours)


def lit(pixels, **keys):
    lights = Lights(parse_config(settings_for(**keys)), pixels)
    lights.configure(0, 2)
    return lights


@pytest.mark.parametrize("kind", [PlainPixels, FillingPixels])
def test_small_and_large_changes_leave_nothing_stale(kind):
    rng, pixels = random.Random(1), kind(256)
    lights = lit(pixels, grid="16x16", current_ma=5000)
    for _ in range(60):
        for row in rng.sample(lights.grid.rows, rng.choice((1, 2, 5, 6, 16))):
            row[:] = bytes(rng.randrange(INKS) * (rng.random() < 0.2) for _ in row)
        lights.send()
        fresh = lit(first := kind(256), grid="16x16", current_ma=5000)
        for ours, theirs in zip(lights.grid.rows, fresh.grid.rows, strict=True):
            theirs[:] = ours
        fresh.send()
        assert pixels.shown == first.shown and any(first.shown)


@pytest.mark.parametrize("grid", ["9x11", "8x32", "32x8"])
def test_each_cell_lights_its_own_led_in_every_wiring(grid):
    width, height = map(int, grid.split("x"))
    pixels = FillingPixels(width * height)
    lights = lit(pixels, grid=grid)
    for wiring in range(16):
        lights.connect(pixels, wiring)
        for x in range(width):
            y = x * 3 % height
            lights.grid.clear()
            lights.grid.rows[y][x] = 1
            lights.send()
            on = [index for index, colour in enumerate(pixels.shown) if colour]
            assert on == [led_index(wiring, width, height, x, y)]


@pytest.mark.parametrize("current_ma", [420, 500, 900, 5000])
def test_lines_that_come_in_pairs_are_lit_and_limited_as_any_others(current_ma):
    """Turning every second line round parts the pairs, and leaves each line's current as it is."""
    rng = random.Random(1)
    for _ in range(40):
        lines, share = [], rng.random()
        while len(lines) < 16:
            line = bytes(rng.randrange(INKS) * (rng.random() < share) for _ in range(16))
            lines += [line] * rng.randint(1, 3)
        frames = []
        for parted in (False, True):
            lights = lit(pixels := FillingPixels(256), grid="16x16", current_ma=current_ma)
            lights.connect(pixels, ZIGZAG * parted)  # which turns them back
            for y, row in enumerate(lights.grid.rows):
                row[:] = lines[y][:: -1 if parted and y % 2 else 1]
            lights.send()
            frames.append(pixels.shown)
        assert frames[0] == frames[1]
