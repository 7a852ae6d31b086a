"""A row whose clue the player gives."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...ui.canvas import BESIDE, WIDTH
from ...ui.clues import write_pegs
from ...ui.grid import BOX

if TYPE_CHECKING:
    from ...compat import Pegs
    from ...ui.board import Board
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_DIAL_WIDTH = const(30)
_DIALS_X = const(55)
_FACE = b"\x24\x7e\x5a\xff\x7e"  # a line to each byte


def draw_dialled(grid: "Grid", board: "Board", guess: "Pegs", marks: bytearray) -> None:
    """The toy's face over its guess, the marks as they stand, and any room for earlier rows."""
    for y in range(len(_FACE)):
        for x in range(8):
            grid.rows[y][grid.width // 2 - 4 + x] = BOX * (_FACE[y] >> x & 1)
    y = len(_FACE) + 1
    board.draw_pegs(grid, y, board.size, guess)
    if not board.listed:
        board.draw_clue(grid, y, marks[0] * 16 + marks[1])
        board.draw_rows(grid, y + board.size + 2)


def write_dialled(glass: "Glass", board: "Board", guess: "Pegs", codes: int) -> None:
    x = glass.left(0, 0, common.ROW, len(board.history) + 1)
    if codes:
        worded = glass.spell(common.CODES_LEFT, codes) < WIDTH - x - 3
        glass.right(WIDTH, 0, common.CODES_LEFT if worded else codes, codes)
    glass.left(0, 2, common.ROBOT)
    write_pegs(glass, board, BESIDE, 2, guess)


def write_dial(glass: "Glass", index: int, sign: int, marks: int, chosen: bool) -> None:
    """One half of a clue. Its sign is never inverted, or filled and hollow would swap."""
    left = _DIALS_X + index * _DIAL_WIDTH
    x = glass.left(left + 3, 4, sign)
    stop = glass.left(x + 2, 4, marks)
    glass.describe_spot(left, left + _DIAL_WIDTH, 4, 2, "act", ("exact", "misplaced")[index])
    if chosen:
        glass.invert(x, stop + 2, 4)
        glass.left(left + _DIAL_WIDTH - 1 if index else left - 17, 4, common.KNOB)
