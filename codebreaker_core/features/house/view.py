"""The shape of a game on the grid: its slots, and its colours."""

from ...compat import TYPE_CHECKING
from ...ui.grid import BOX, EMPTY

if TYPE_CHECKING:
    from ...ui.grid import Grid


def draw_shape(grid: "Grid", pegs: int, colours: int, about_pegs: bool) -> None:
    size = min(grid.width, grid.height) // 8
    left, top = grid.width // 2 - 4 * size, grid.height // 2 - 4 * size
    grid.block(
        left + (8 - pegs) // 2 * size,
        top + size,
        pegs * size,
        size,
        BOX if about_pegs else EMPTY,
    )
    for index in range(colours):
        x, y = left + (1 + index % 5) * size, top + (5 + index // 5) * size
        grid.block(x, y, size, size, index + 1)
