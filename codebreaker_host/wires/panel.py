"""A panel of WS2812s, or a chain of panels."""

from codebreaker_core.config.defaults import COLUMNS, FROM_BOTTOM, FROM_RIGHT, TURNED, ZIGZAG
from codebreaker_host.boards.parts import Parts

Rgb = tuple[int, int, int]


def _runs(size: tuple[int, int], order: int) -> list[list[tuple[int, int]]]:
    xs = list(range(size[0]))[:: -1 if order & FROM_RIGHT else 1]
    ys = list(range(size[1]))[:: -1 if order & FROM_BOTTOM else 1]
    if order & COLUMNS:
        runs = [[(x, y) for y in ys] for x in xs]
    else:
        runs = [[(x, y) for x in xs] for y in ys]
    if order & ZIGZAG:
        for run in runs[1::2]:
            run.reverse()
    return runs


def _chain(parts: Parts) -> list[tuple[int, int]]:
    """Where each LED is, found by walking the chain, not by the firmware's own formula."""
    width, height = parts.panel or parts.grid
    upright = [place for run in _runs((width, height), parts.wiring) for place in run]
    upside_down = [(width - 1 - x, height - 1 - y) for x, y in upright]
    lines = _runs((parts.grid[0] // width, parts.grid[1] // height), parts.panel_order)
    return [
        (across * width + x, down * height + y)
        for number, line in enumerate(lines)
        for across, down in line
        for x, y in (upside_down if number % 2 and parts.panel_order & TURNED else upright)
    ]


class Panel:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._chain = _chain(parts)
        self._count = parts.skip_leds + len(self._chain)
        self._latched = bytearray(self._count * len(parts.colour_order))

    def receive(self, frame: bytes) -> None:
        """A short frame leaves the last LEDs as they were, and a long one runs off the end."""
        frame = frame[: len(self._latched)]
        self._latched[: len(frame)] = frame

    def colours(self) -> list[list[Rgb]]:
        order = self._parts.colour_order
        width, height = self._parts.grid
        rows = [[(0, 0, 0)] * width for _ in range(height)]
        on_grid = self._latched[self._parts.skip_leds * len(order) :]
        dies = {die: on_grid[at :: len(order)] for at, die in enumerate(order)}
        whites = dies.get("W", bytes(len(self._chain)))
        for (x, y), red, green, blue, white in zip(
            self._chain, dies["R"], dies["G"], dies["B"], whites, strict=True
        ):
            rows[y][x] = min(red + white, 255), min(green + white, 255), min(blue + white, 255)
        return rows

    def milliamps(self) -> float:
        """An LED draws 1 mA dark, and 52 mA more at full white."""
        return self._count + sum(self._latched) * 52 / 765
