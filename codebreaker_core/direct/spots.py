"""What a tap on either display means. A widget names each of its spots as it draws it."""

from ..compat import TYPE_CHECKING
from ..ui.glass import Glass
from ..ui.grid import Grid

if TYPE_CHECKING:
    from typing import Any

    from ..device import Oled

    Order = tuple[Any, ...]
    Spot = tuple[int, int, int, int, Order]


def order_at(spots: "list[Spot]", x: int, y: int) -> "Order":
    """That of the spot drawn last. It is empty where there is none."""
    for left, top, width, height, order in reversed(spots):
        if left <= x < left + width and top <= y < top + height:
            return order
    return ()


class SpottedGrid(Grid):
    """A blank grid like `shown`, on which a screen can be drawn again."""

    def __init__(self, shown: Grid) -> None:
        super().__init__(shown.width, shown.height)
        self.catalogue, self.idle = shown.catalogue, shown.idle
        self.spots: "list[Spot]" = []

    def describe_spot(self, x: int, y: int, width: int, height: int, *order: object) -> None:
        self.spots.append((x, y, width, height, order))


class SpottedGlass(Glass):
    """It stands in for the toy's glass. A notice wipes out the spots that it covers."""

    def __init__(self, oled: "Oled", options: bytearray) -> None:
        super().__init__(oled, options)
        self.spots: "list[Spot]" = []
        self.frames = 0

    def clear(self, first: int = 0) -> None:
        super().clear(first)
        self.spots = self.spots + [(0, 8 * first, 128, 64, ())] if first else []
        self.frames += not first

    def describe_spot(self, start: int, stop: int, page: int, pages: int, *order: object) -> None:
        self.spots.append((start, 8 * page, stop - start, 8 * pages, order))
