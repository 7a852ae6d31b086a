"""Where each LED is in a chain of panels, or behind skipped LEDs. Loaded only for such a grid."""

from array import array

from ..compat import TYPE_CHECKING
from ..config.defaults import COLUMNS, TURNED

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..config.defaults import Config


def places(
    config: "Config", wiring: int, order: "int | None", index: "Callable[..., int]"
) -> "Sequence[int]":
    """Row by row, each LED's place in the chain. With no `order`, the grid is one panel.

    `index` gives the place within one panel, and just as well a panel's place among the others.
    """
    whole = config.grid
    width, height = whole if order is None else config.panel or whole
    across, down = whole[0] // width, whole[1] // height
    order = order or 0
    chain = array("H", bytes(2 * whole[0] * whole[1]))  # 256 LEDs and a skipped one pass a byte
    for y in range(whole[1]):
        for column in range(across):
            panel = index(order, across, down, column, y // height)
            turned = order & TURNED and panel // (down if order & COLUMNS else across) % 2
            first = config.skip_leds + panel * width * height
            own = wiring ^ 3 if turned else wiring  # upside down, it starts in the opposite corner
            left = y * whole[0] + column * width
            for x in range(width):
                chain[left + x] = first + index(own, width, height, x, y % height)
    return chain
