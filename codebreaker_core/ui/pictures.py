"""What the grid shows outside a game."""

from ..compat import TYPE_CHECKING
from .grid import CURSOR, EMPTY, EXACT, MISPLACED

if TYPE_CHECKING:
    from .grid import Grid

_SAMPLES = (b"\1\2\3\4\5", b"\6\7\10\11\12", b"", bytes((EMPTY, CURSOR, 0, EXACT, MISPLACED)))


def draw_shape(grid: "Grid", pegs: int, colours: int) -> None:
    middle = grid.height // 2
    for colour in range(colours):
        grid.rows[middle - 2 + colour // 5][(grid.width - 4) // 2 + colour % 5 - 1] = colour + 1
    for slot in range(pegs):
        grid.rows[middle + 2][(grid.width - pegs) // 2 + slot] = EMPTY


def draw_every_ink(grid: "Grid") -> None:
    y = grid.height // 2 - 2
    for inks in _SAMPLES:
        for x in range(len(inks)):
            grid.rows[y][grid.width // 2 - 3 + x] = inks[x]
        y += 1
