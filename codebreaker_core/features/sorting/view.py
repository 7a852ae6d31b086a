"""One by one, a row's marks leave their pegs and line up."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...saves.options import MARKS
from ...ui.board import Board
from ...ui.clues import draw_large
from ...ui.grid import EXACT, MISPLACED
from . import words

if TYPE_CHECKING:
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

FRAME_MS = 200
FRAMES = 45
_ROW = b"\3\1\2\4"
_JUNIOR = b"\0\2\1\0"
_CLUE = const(0x21)
_SLOTS = b"\3\0\2"  # that the marks come from, in their sorted order
_STILL = const(10)  # frames before the first moves
_FLIGHT = const(7)  # frames for each
_PITCH = const(14)


class SortingView:
    def __init__(self, size: "tuple[int, int]") -> None:
        self._size = size
        self._board = Board(size, len(_ROW), [(_ROW, _CLUE)])
        self.frame = 0

    def lined_up(self) -> int:
        return min(max(self.frame - _STILL, 0) // _FLIGHT, len(_SLOTS))

    def draw_grid(self, grid: "Grid") -> None:
        """A mark drops clear of the others, glides to the right, and rises beside the row."""
        board, done = self._board, self.lined_up()
        y = 2 * board.size + 1
        board.draw_pegs(grid, y, board.size, _ROW)
        board.draw_clue(grid, y, _CLUE, done)
        for place in range(done, len(_SLOTS)):
            slot, step = _SLOTS[place], self.frame - _STILL - place * _FLIGHT
            ink = MISPLACED if _JUNIOR[slot] else EXACT
            if step < 0:
                board.draw_peg(grid, slot, y + board.size, 1, ink)
                continue
            start, goal = board.left + slot * board.pitch, board.edge + board.width - 1 - place
            x = start + (goal - start) * min(step, _FLIGHT - 2) // (_FLIGHT - 2)
            grid.rows[y + board.size + (step < _FLIGHT - 1)][x] = ink

    def draw_glass(self, glass: "Glass") -> None:
        """Under each peg is its mark, or a question once that has gone. Then they are counted."""
        marks, done = common.LARGE_MARKS[glass.options[MARKS]], self.lined_up()
        for slot in range(len(_ROW)):
            glass.left(slot * _PITCH, 2, words.PEG)
            if done == len(_SLOTS):
                glass.left(slot * _PITCH + 3, 4, b"?")
        for place in range(len(_SLOTS)):
            slot = _SLOTS[place]
            if place < done:
                glass.left(75 + place * _PITCH, 2, marks[_JUNIOR[slot]])
            else:
                glass.left(slot * _PITCH, 4, marks[_JUNIOR[slot]])
        if done == len(_SLOTS):
            draw_large(glass, 62, 5, _CLUE)

    def describe(self, description: "Description") -> None:
        junior = Board(self._size, len(_ROW), self._board.history)
        junior.mark_each_peg([_JUNIOR])
        description.show(junior)
        description.show(self._board)
