"""Played rows on the grid. They hang from the top, the newest first, as their bands do."""

from struct import pack_into

from ..compat import TYPE_CHECKING
from .canvas import FORMATS
from .grid import CURSOR, EMPTY, EXACT, MISPLACED, NO_MATCH

if TYPE_CHECKING:
    from ..compat import History, Pegs
    from .grid import Grid

# A mark is 0 for exact, 1 for misplaced, or one of these.
ABSENT = 2
NO_MARK = 3
ALL_MARKS = 8
_MARK_INKS = (EXACT, MISPLACED, NO_MATCH, 0)
_RUNS = tuple(bytes((ink,)) * 7 for ink in (EXACT, MISPLACED, NO_MATCH))
_marks_of_a_row = bytearray(7)


class Board:
    def __init__(self, size: "tuple[int, int]", pegs: int, history: "History") -> None:
        self.pegs = pegs
        self.history = history
        self.junior: "list[bytes] | None" = None  # each row's marks, peg by peg
        self.focus = -1  # a row that must be in view
        self.arrived = ALL_MARKS  # how many of the latest row's marks have been shown
        self._tall = size[1] >= 16
        self.frame(0, size[0], 0, size[1])

    def frame(self, left: int, width: int, top: int, stop: int) -> None:
        """Keep to this part of the grid, with pegs as large as leave room for their marks."""
        pegs = self.pegs
        self.size = 2 if self._tall and 3 * pegs < width else 1
        self.pitch = 3 if self.size == 2 and 4 * pegs <= width else self.size
        self.narrow = 2 * pegs > width  # a clue needs a line of its own
        used = pegs if self.narrow else min(pegs * (self.pitch + 1) + 1, width)
        self.left = left + (width - used + 1) // 2
        self.marks_x = self.left + used - pegs
        self.edge, self.width = left, width
        self.top, self.stop = top, stop

    def move_focus(self, clicks: int) -> None:
        played = len(self.history)
        self.focus = min(max(self.focus % played + clicks, 0), played - 1)

    def marks(self, index: int) -> bytearray:
        """A row's marks, in the first `pegs` bytes. The next call overwrites them."""
        marks, clue = _marks_of_a_row, self.history[index][1]
        if self.junior is not None:
            pack_into(FORMATS[self.pegs - 1], marks, 0, self.junior[index])
        else:
            exact = clue >> 4
            total = exact + (clue & 15)
            rest = NO_MARK if clue else ABSENT  # or a clue of nothing would look like no clue
            for slot in range(self.pegs):
                marks[slot] = 0 if slot < exact else 1 if slot < total else rest
        if index + 1 == len(self.history):
            for slot in range(self.arrived, self.pegs):
                marks[slot] = NO_MARK
        return marks

    def draw_peg(self, grid: "Grid", slot: int, y: int, height: int, ink: int) -> None:
        grid.block(self.left + slot * self.pitch, y, self.size, height, ink)

    def draw_pegs(self, grid: "Grid", y: int, height: int, pegs: "Pegs") -> None:
        if self.size == 1 and pegs and b"\0" not in pegs:
            pack_into(FORMATS[len(pegs) - 1], grid.rows[y], self.left, pegs)
            return
        upper, lower = grid.rows[y], grid.rows[y + height - 1]
        x, last = self.left, self.size - 1
        for peg in pegs:
            upper[x] = upper[x + last] = lower[x] = lower[x + last] = peg or EMPTY
            x += self.pitch

    def draw_rows(self, grid: "Grid", y: int, picked: int = -1, covered: int = 99) -> int:
        """From line `y` down, leaving out rows that reach `covered`. Returns the line after them.

        `picked` is a peg of the row in focus to put the cursor on, or ALL_MARKS to light that row
        alone. The newest rows get three lines each, as far as that hides no older row.
        """
        played, focus = len(self.history), self.focus
        room = self.stop - y
        stop, narrow = min(self.stop, covered), self.narrow
        roomy = played if 3 * played <= room + 1 else (room - played) // 2
        if self.size == 1 and (focus >= 0 or not narrow):
            roomy = 0
        newest = played - 1 if focus < 0 or played - focus < room else focus + 1
        for index in range(newest, -1, -1):
            spaced = played - index <= roomy
            height = self.size if spaced else 1
            clue_above = narrow and (spaced or index == focus % played)
            if y + clue_above + height > stop:
                break
            faded = picked == ALL_MARKS and index != focus
            if not faded and (clue_above or not narrow):
                self._draw_marks(grid.rows[y], index)
                if height > 1:
                    self._draw_marks(grid.rows[y + 1], index)
            y += clue_above
            if faded:
                for slot in range(self.pegs):
                    self.draw_peg(grid, slot, y, height, EMPTY)
            else:
                self.draw_pegs(grid, y, height, self.history[index][0])
            self.describe_row(grid, y, height, index)
            if index == focus and 0 <= picked < ALL_MARKS:
                self.draw_peg(grid, picked, y, height, CURSOR)
            y += height + spaced
        return y

    def _draw_marks(self, cells: memoryview, index: int) -> None:
        clue, x = self.history[index][1], self.marks_x
        if self.junior is not None or self.arrived < ALL_MARKS and index + 1 == len(self.history):
            marks = self.marks(index)
            for slot in range(self.pegs):
                cells[x + slot] = _MARK_INKS[marks[slot]]
        elif not clue:  # the rest gives the same picture as `marks`, and faster
            pack_into(FORMATS[self.pegs - 1], cells, x, _RUNS[ABSENT])
        else:
            pack_into(FORMATS[(clue >> 4) + (clue & 15) - 1], cells, x, _RUNS[1])
            if clue >> 4:
                pack_into(FORMATS[(clue >> 4) - 1], cells, x, _RUNS[0])

    def draw_under(self, grid: "Grid", code: "Pegs") -> None:
        """A code, and the rows below it."""
        self.draw_pegs(grid, self.top, self.size, code)
        self.draw_rows(grid, self.top + self.size + 1)

    def describe_slots(self, grid: "Grid", y: int, height: int) -> None:
        for slot in range(self.pegs):
            grid.describe_spot(self.left + slot * self.pitch, y, self.pitch, height, "slot", slot)

    def describe_row(self, grid: "Grid", y: int, height: int, index: int) -> None:
        """The sign that copies a row stands beside the grid. Only the right-hand board has one."""
        if self.edge + self.width == grid.width:
            grid.describe_spot(grid.width, y, grid.width, height, "copy row", index)
            for slot in range(self.pegs):
                x = self.left + slot * self.pitch
                grid.describe_spot(x, y, self.pitch, height, "copy peg", index, slot)
