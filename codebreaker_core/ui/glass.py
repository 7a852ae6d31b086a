"""What the OLED should show, and which of its lines are out of date."""

from struct import pack_into

from ..compat import TYPE_CHECKING
from ..saves.options import MARKS
from .catalogue import EXACT_MARK, MISPLACED_MARK, Catalogue

if TYPE_CHECKING:
    from ..device import Oled
    from .catalogue import Text, Word

COLUMNS = 21
HELP = 7
PROGRESS_STEPS = 8
_MARKS = b"@`\2`@\2$&\2"  # for each choice: exact, misplaced, and in junior clues absent


class Glass:
    """No method allocates. `pack_into` is the one way to copy bytes without making a slice."""

    def __init__(self, oled: "Oled", options: bytearray) -> None:
        self._oled = oled
        self.options = options
        self._catalogue = Catalogue()
        self.lines = [bytearray(COLUMNS) for _ in range(8)]
        self._shown = [bytearray(COLUMNS) for _ in range(8)]

    def clear(self) -> None:
        for cells in self.lines:
            pack_into("21s", cells, 0, b"")

    def mark(self, kind: int) -> int:
        return _MARKS[3 * self.options[MARKS] + kind]

    def width(self, text: "Text", first: "Word" = 0) -> int:
        return self._catalogue.spell(text, first)

    def put(self, line: int, column: int, text: "Text", first: "Word" = 0, second: int = 0) -> int:
        """Returns the column after it."""
        spelt, cells = self._catalogue.cells, self.lines[line]
        for index in range(self._catalogue.spell(text, first, second)):
            cell = spelt[index]
            if cell == 10:
                line += 1
                cells, column = self.lines[line], 0
                continue
            if EXACT_MARK <= cell <= MISPLACED_MARK:
                cell = self.mark(cell - EXACT_MARK)
            cells[column] = cell
            column += 1
        self.last_line = line
        return column

    def line(self, line: int, text: "Text", first: "Word" = 0) -> int:
        pack_into("21s", self.lines[line], 0, b"")
        return self.put(line, 0, text, first)

    def right(self, line: int, stop: int, text: "Text", first: "Word" = 0) -> None:
        self.put(line, stop - self.width(text, first), text, first)

    def title(self, text: "Text") -> None:
        start = (COLUMNS - self.width(text)) // 2
        pack_into("21s", self.lines[0], 0, b"\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6\6")
        stop = self.put(0, start, text)
        if start:
            self.lines[0][start - 1] = 0
        if stop < COLUMNS:
            self.lines[0][stop] = 0

    def invert(self, line: int, start: int, stop: int) -> None:
        cells = self.lines[line]
        for column in range(start, stop):
            cells[column] ^= 128

    def show_notice(self, text: "Text", value: int = 0) -> None:
        self.line(HELP, text, value)

    def show_hold(self, name: int, progress: int) -> None:
        self.line(HELP, name)
        for cell in range(PROGRESS_STEPS):
            self.lines[HELP][COLUMNS - PROGRESS_STEPS + cell] = 127 if cell <= progress else 5

    def announce(self, notice: int) -> None:
        self.line(HELP, notice)
        self._send(HELP)

    def show_importing(self) -> None:
        self.lines[HELP][COLUMNS - 1] = 1
        self._send(HELP)

    def send_next(self) -> bool:
        """Send one changed line, so that the loop is never held up for long."""
        for line in range(8):
            if self.lines[line] != self._shown[line]:
                self._send(line)
                return True
        return False

    def _send(self, line: int) -> None:
        cells, shown = self.lines[line], self._shown[line]
        start, stop = 0, COLUMNS
        while start < stop and cells[start] == shown[start]:
            start += 1
        while start < stop and cells[stop - 1] == shown[stop - 1]:
            stop -= 1
        if start < stop:
            self._oled.write(line, cells, start, stop)
            pack_into("21s", shown, 0, cells)
