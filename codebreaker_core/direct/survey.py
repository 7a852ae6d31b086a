"""Finds where a screen's pegs are by watching it draw, so that a board keeps no map of them.

What a screen does not draw cannot be found here, and so can be neither tapped nor spoken.
"""

from ..compat import TYPE_CHECKING
from ..features.play.view import PlayView
from ..rules import MAX_COLOURS
from ..ui.board import Board
from ..ui.grid import Grid

if TYPE_CHECKING:
    from ..compat import Pegs
    from ..shell.screen import Screen


class Row:
    """Some pegs on the grid. `index` is their place in their board's history, or -1."""

    def __init__(self, board: Board, top: int, height: int, pegs: "Pegs") -> None:
        self.board = board
        self.top = top
        self.height = height
        self.pegs = pegs
        played = [at for at, (guess, _) in enumerate(board.history) if guess is pegs]
        self.index = played[-1] if played else -1


class Survey(Grid):
    """The grid as `shown` has it, with the rows, blocks and palette that it was drawn from."""

    def __init__(self, screen: "Screen", shown: Grid) -> None:
        super().__init__(shown.width, shown.height)
        self.catalogue, self.idle = shown.catalogue, shown.idle
        self.pegs: "list[Row]" = []
        self.blocks: "list[tuple[int, int, int, int]]" = []
        self._palette = Grid(shown.width, shown.height)
        self._palette.idle = shown.idle
        draw_pegs, draw_palette = Board.draw_pegs, PlayView.draw_palette

        def note_pegs(board: Board, grid: Grid, y: int, height: int, pegs: "Pegs") -> None:
            self.pegs.append(Row(board, y, height, pegs))
            draw_pegs(board, grid, y, height, pegs)

        def note_palette(
            view: PlayView, grid: Grid, free: int, turning: bool, struck: int = 0
        ) -> None:
            draw_palette(view, grid, free, turning, struck)
            draw_palette(view, self._palette, free, turning)  # a struck colour can be tapped

        _lend(note_pegs, note_palette)
        try:
            screen.draw_grid(self)
        finally:
            _lend(draw_pegs, draw_palette)

    def block(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        super().block(x, y, width, height, ink)
        self.blocks.append((x, y, width, height))

    def colour_at(self, x: int, y: int) -> int:
        """Of the palette, or 0."""
        ink = self._palette.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else 0
        return ink if ink <= MAX_COLOURS else 0

    def played(self, board: Board) -> "list[Row]":
        """The rows of this board that are in view."""
        return [row for row in self.pegs if row.board is board and row.index >= 0]


def _lend(draw_pegs: object, draw_palette: object) -> None:
    setattr(Board, "draw_pegs", draw_pegs)  # noqa: B010
    setattr(PlayView, "draw_palette", draw_palette)  # noqa: B010
