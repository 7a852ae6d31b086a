"""Played rows and their clues, on both displays. Rows fill from the bottom."""

from ..compat import TYPE_CHECKING, const
from ..saves.options import LABELS, THEME
from ..words import COLOUR_BLIND
from .grid import CURSOR, EMPTY, EXACT, MARK, MISPLACED

if TYPE_CHECKING:
    from ..compat import History, Pegs
    from .glass import Glass
    from .grid import Grid

_LISTED = const(5)  # rows on the OLED
_JUNIOR_INKS = bytes((EXACT, MISPLACED, 0))


class Board:
    def __init__(self, size: "tuple[int, int]", pegs: int, history: "History") -> None:
        self.pegs = pegs
        self.history = history
        self.junior: "list[bytes] | None" = None  # each row's marks, peg by peg
        self.focus = -1  # a row that must be in view
        self.frame(0, size[0], 0, size[1] - 1)

    def frame(self, left: int, width: int, top: int, bottom: int) -> None:
        """Keep to this part of the grid. Its top two lines are for the current row and cursor."""
        pegs = self.pegs
        # A clue cut short would read as another clue, so the marks all fit or none is shown.
        used = pegs if 2 * pegs > width else min(2 * pegs + 1, width)
        margin = (width - used + 1) // 2
        self.left = left + margin
        self._marks_x = self.left + used - pegs if used > pegs else -1
        self._bracket_x = max(self.left - 2, left) if margin else -1
        self._bottom = bottom
        self._room = bottom - top - 1
        if not margin:  # lines above and below mark the OLED's rows instead, and need room
            self._room = max(self._room - 2, min(self._room, _LISTED))

    def listed_stop(self) -> int:
        """The OLED lists the five rows before this index."""
        played = len(self.history)
        return played if self.focus < 0 else min(max(self.focus + 3, _LISTED), played)

    def move_focus(self, clicks: int) -> None:
        played = len(self.history)
        self.focus = min(max(self.focus % played + clicks, 0), played - 1)

    def draw_pegs(self, cells: bytearray, pegs: "Pegs") -> None:
        x = self.left
        for peg in pegs:
            cells[x] = peg or EMPTY
            x += 1

    def draw_grid(self, grid: "Grid", picked: int = -1) -> int:
        """Returns the line above the newest row shown. `picked` is a peg of the row in focus."""
        history, rows = self.history, grid.rows
        listed_stop = self.listed_stop()
        listed_start = max(listed_stop - _LISTED, 0)
        stop = min(len(history), max(listed_start + self._room, listed_stop))
        if self._room < _LISTED and self.focus >= 0:
            stop = min(stop, max(self.focus + 1, self._room))
        start = max(stop - self._room, 0)
        marked = stop - start > _LISTED
        ruled = marked and self._bracket_x < 0
        y = self._bottom
        for index in range(start, stop):
            if ruled and index > start and (index == listed_start or index == listed_stop):  # noqa: SIM109
                for x in range(grid.width):
                    rows[y][x] = MARK
                y -= 1
            cells = rows[y]
            guess, clue = history[index]
            self.draw_pegs(cells, guess)
            if self._marks_x >= 0:
                self._draw_marks(cells, index, clue)
            if marked and not ruled and listed_start <= index < listed_stop:
                cells[self._bracket_x] = MARK
            if index == self.focus and picked >= 0:
                cells[self.left + picked] = CURSOR
            y -= 1
        return y

    def _draw_marks(self, cells: bytearray, index: int, clue: int) -> None:
        x = self._marks_x
        if self.junior is not None:
            for mark in self.junior[index]:
                cells[x] = _JUNIOR_INKS[mark]
                x += 1
            return
        for _ in range(clue >> 4):
            cells[x] = EXACT
            x += 1
        for _ in range(clue & 15):
            cells[x] = MISPLACED
            x += 1

    def draw_glass(self, glass: "Glass") -> None:
        stop = self.listed_stop()
        line = 6
        for index in range(max(stop - _LISTED, 0), stop):
            guess, clue = self.history[index]
            self.write_row(glass, line, index + 1, guess)
            if self.junior is None:
                self.write_clue(glass, line, clue)
            else:
                at = 21 - self.pegs
                for mark in self.junior[index]:
                    glass.lines[line][at] = glass.mark(mark)
                    at += 1
            if index == self.focus:
                glass.invert(line, 0, 2)
            line -= 1

    def focus_line(self) -> int:
        return 6 - self.focus + max(self.listed_stop() - _LISTED, 0)

    def digits(self, glass: "Glass") -> bool:
        cramped = self.junior is not None and self.pegs == 7  # the marks leave one column a peg
        return bool(glass.options[LABELS]) or glass.options[THEME] == COLOUR_BLIND or cramped

    def labels(self, glass: "Glass") -> bytes:
        if self.digits(glass):
            return b"_ 1 2 3 4 5 6 7 8 9 A "
        return b"__ReYeBuOrViGnCySkWhPi" if glass.options[THEME] else b"__ReYeBuOrViGnBrBkGyPi"

    def column(self, glass: "Glass", slot: int) -> int:
        digits = self.digits(glass)
        if self.pegs == 7:
            return 3 + slot if self.junior is not None else 2 + digits + 2 * slot
        return 3 + slot * (2 if digits or self.pegs > 4 else 3)

    def write_row(self, glass: "Glass", line: int, number: int, pegs: "Pegs") -> None:
        """Row number 0 is left out."""
        cells, labels = glass.lines[line], self.labels(glass)
        if number:
            cells[0] = 48 + number // 10 if number > 9 else 0
            cells[1] = 48 + number % 10
            cells[2] = 124 if self.digits(glass) else 0  # or the number would read as a peg
        at = self.column(glass, 0)
        pitch = self.column(glass, 1) - at
        for peg in pegs:
            cells[at] = labels[peg + peg]
            cells[at + 1] = labels[peg + peg + 1]
            at += pitch

    def write_clue(self, glass: "Glass", line: int, clue: int) -> None:
        cells = glass.lines[line]
        cells[16] = glass.mark(0)
        cells[17] = 48 + (clue >> 4)
        cells[19] = glass.mark(1)
        cells[20] = 48 + (clue & 15)
