"""A duel's board with its two halves, and the rows shown between turns."""

from ..compat import TYPE_CHECKING
from .board import Board
from .glass import HELP
from .grid import CURSOR, MARK
from .play_view import PlayView

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .catalogue import Text
    from .glass import Glass
    from .grid import Grid

_COVER = bytes((MARK,)) * 5
_LETTERS = (b"\0\x82\x82\x92\x92\xaa\x44\0", b"\x78\x44\x44\x78\x44\x44\x78\0")


class DuelView(PlayView):
    flipped = peeking = False

    def share(self, size: "tuple[int, int]", theirs: Board, code: bytes) -> None:
        """A wide grid has room for both halves."""
        self.theirs = theirs
        self._code = code
        self._wide = size[0] >= 16
        width = size[0] // 2 if self._wide else size[0]
        theirs.frame(0, width, -1, size[1] - 3)
        self.board.frame(size[0] - width, width, 1, size[1] - (3 if self._wide else 1))

    def draw_grid(self, grid: "Grid") -> None:
        other_half = self.flipped or self.peeking
        if self._wide or other_half:
            self.theirs.draw_grid(grid)
            self.theirs.draw_pegs(grid.rows[-1], self._code if self.peeking else _COVER)
        if self._wide or not other_half:
            self.draw_rows(grid)
            self.board.draw_pegs(grid.rows[0], _COVER)

    def draw_other_half(self, glass: "Glass", title: "Text", mine: "Text", help: "Text") -> None:
        glass.title(title)
        self.theirs.draw_glass(glass)
        glass.line(1, mine)
        if self.peeking:
            self.board.write_row(glass, 1, 0, self._code)
        else:
            glass.put(1, 3, b"\5\5\5\5\5\5\5\5\5\5")
            glass.line(HELP, help)


def draw_side(grid: "Grid", side: int) -> None:
    grid.badge(_LETTERS[side], 3 if side else CURSOR)


def draw_two_rows(grid: "Grid", rows: "Sequence[bytes]") -> None:
    """White's above Black's."""
    left = (grid.width - 4) // 2
    for side in range(2):
        for slot in range(5):
            grid.rows[grid.height // 2 - 2 + 3 * side][left + slot] = rows[side][slot]


def write_two_rows(glass: "Glass", rows: "Sequence[bytes]", clues: "Sequence[int]") -> None:
    board = Board((8, 8), 5, [])
    for side in range(2):
        line = side + (1 if clues else 2)
        glass.put(line, 0, b"B:" if side else b"W:")
        board.write_row(glass, line, 0, rows[side])
        if clues:
            board.write_clue(glass, line, clues[side])
