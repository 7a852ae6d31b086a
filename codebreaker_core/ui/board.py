"""Rows on the grid. Played ones hang from the top, the newest first, each with its marks."""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .canvas import FORMATS
from .grid import BOX, EMPTY, EXACT, MISPLACED

if TYPE_CHECKING:
    from ..compat import History, Pegs
    from .grid import Grid

# A mark is 0 for exact, 1 for misplaced, or one of these.
ABSENT = 2
NO_MARK = 3
ALL_MARKS = 8
LISTED_ROWS = 5  # the glass has room for so many clues
SHORT_LIST = 4  # so many fit above a button, and so many rows under a code's box
_WIDEST = const(16)  # or marks would be too far from their pegs
_RUNS = tuple(bytes((ink,)) * 7 for ink in (EXACT, MISPLACED, MISPLACED + 1))
_marks_of_a_row = bytearray(7)


class Board:
    copyable = True  # by a tap on a row

    def __init__(self, size: "tuple[int, int]", pegs: int, history: "History") -> None:
        self.pegs = pegs
        self.history = history
        self.junior: "list[bytes] | None" = None  # each row's marks, peg by peg
        self.focus = -1  # a row that must be in view
        self.arrived = ALL_MARKS  # how many of the latest row's marks have been shown
        self.lines = size[1]
        self._tall = size[1] >= 16
        width = min(size[0], _WIDEST)
        self.frame((size[0] - width) // 2, width)

    def frame(self, left: int, width: int) -> None:
        """Keep to these columns, with pegs as large as leave room for their marks."""
        pegs = self.pegs
        self.size = 2 if self._tall and 3 * pegs < width else 1
        self.edge = self.left = left
        self.width = width
        # Where marks do not fit beside their row, the glass lists the clues.
        self.listed = self.junior is None and 2 * pegs > width
        self.across = self.size  # a peg's width
        if self.junior is not None:
            self.pitch = self.size + (pegs * (self.size + 1) - 1 <= width)
        elif self.size == 1:
            self.pitch = 1
        else:
            if 4 * pegs > width:  # square pegs would run together beside their marks
                self.across = 1
            self.pitch = self.across + 1
        if self.listed or self.junior is not None:
            self.centre()

    def span(self) -> int:
        """The columns from a row's first peg to its last."""
        return (self.pegs - 1) * self.pitch + self.across

    def centre(self) -> None:
        self.left = self.edge + (self.width - self.span()) // 2

    def mark_each_peg(self, marks: "list[bytes] | None") -> None:
        """Junior clues: the pegs stand apart, each over its own mark."""
        self.junior = marks
        self.frame(self.edge, self.width)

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
            rest = NO_MARK if clue else ABSENT  # or a clue of nothing would make no sound
            for slot in range(self.pegs):
                marks[slot] = 0 if slot < exact else 1 if slot < total else rest
        if index + 1 == len(self.history):
            for slot in range(self.arrived, self.pegs):
                marks[slot] = NO_MARK
        return marks

    def draw_peg(self, grid: "Grid", slot: int, y: int, height: int, ink: int) -> None:
        grid.block(self.left + slot * self.pitch, y, self.across, height, ink)

    def draw_pegs(self, grid: "Grid", y: int, height: int, pegs: "Pegs", shift: int = 0) -> None:
        x = self.left + shift
        if self.pitch == 1 and pegs and b"\0" not in pegs:
            pack_into(FORMATS[len(pegs) - 1], grid.rows[y], x, pegs)
            return
        upper, lower = grid.rows[y], grid.rows[y + height - 1]
        last = self.across - 1
        for peg in pegs:
            upper[x] = upper[x + last] = lower[x] = lower[x + last] = peg or EMPTY
            x += self.pitch

    def draw_clue(self, grid: "Grid", y: int, clue: int, most: int = ALL_MARKS) -> None:
        """Sorted marks, one LED each. They grow from the right edge, the exact ones first."""
        exact, total = min(clue >> 4, most), min((clue >> 4) + (clue & 15), most)
        stop = self.edge + self.width
        if total:
            pack_into(FORMATS[total - 1], grid.rows[y], stop - total, _RUNS[1 + grid.breath()])
        if exact:
            pack_into(FORMATS[exact - 1], grid.rows[y], stop - exact, _RUNS[0])

    def draw_rows(self, grid: "Grid", y: int, picked: int = -1, most: int = LISTED_ROWS) -> None:
        """From line `y` down. If their clues are listed, it draws `most` rows at most.

        `picked` is a peg of the row in focus to leave dark, or ALL_MARKS to light that row alone.
        Large pegs go flat when that is needed to show more rows.
        """
        played, focus = len(self.history), self.focus
        under = self.junior is not None
        gap = self._tall or under
        room = self.lines - y + gap
        height = self.size if under or played * (self.size + gap) <= room else 1
        step = height + under + gap
        fit = min(room // step, most if self.listed else played)
        newest = played - 1 if focus < 0 or played - focus <= fit else focus + (fit > 1)
        for index in range(newest, max(newest - fit, -1), -1):
            if picked != ALL_MARKS or index == focus:
                self._draw_row(grid, y, height, index)
            self.describe_row(grid, y, height, index)
            if index == focus and 0 <= picked < ALL_MARKS:
                self.draw_peg(grid, picked, y, height, 0)
            y += step

    def _draw_row(self, grid: "Grid", y: int, height: int, index: int) -> None:
        guess, clue = self.history[index]
        self.draw_pegs(grid, y, height, guess)
        if self.junior is not None:
            marks = self.marks(index)
            for slot in range(self.pegs):
                if marks[slot] < ABSENT:
                    ink = MISPLACED + grid.breath() if marks[slot] else EXACT
                    self.draw_peg(grid, slot, y + height, 1, ink)
        elif not self.listed:
            latest = index + 1 == len(self.history)
            self.draw_clue(grid, y, clue, self.arrived if latest else ALL_MARKS)

    def draw_box(self, grid: "Grid", y: int, code: "Pegs") -> int:
        """The code's box, from line `y`. With no code it is shut. Returns the line after it."""
        span, size = self.span(), self.size
        left = self.edge + (self.width - span) // 2
        x = max(left - 1, 0)
        grid.block(x, y, min(left + span + 1, grid.width) - x, size + 2, BOX)
        if code:
            for line in range(y + 1, y + 1 + size):
                pack_into(FORMATS[span - 1], grid.rows[line], left, b"")
            self.draw_pegs(grid, y + 1, size, code, left - self.left)
        return y + size + 2

    def draw_under(self, grid: "Grid", code: "Pegs") -> None:
        """A code in its box, and the rows below it."""
        self.draw_rows(grid, self.draw_box(grid, 0, code) + 1, -1, SHORT_LIST)

    def describe_slots(self, grid: "Grid", y: int, height: int) -> None:
        for slot in range(self.pegs):
            grid.describe_spot(self.left + slot * self.pitch, y, self.pitch, height, "slot", slot)

    def describe_row(self, grid: "Grid", y: int, height: int, index: int) -> None:
        """The sign that copies a row stands beside the grid."""
        if self.copyable:
            grid.describe_spot(grid.width, y, grid.width, height, "copy row", index)
            for slot in range(self.pegs):
                x = self.left + slot * self.pitch
                grid.describe_spot(x, y, self.pitch, height, "copy peg", index, slot)
