"""What the LEDs should show, as inks: 0 is dark, 1 to 10 are the pegs, and the rest are below."""

from struct import pack_into

from ..compat import TYPE_CHECKING
from .catalogue import GRID_PICTURE

if TYPE_CHECKING:
    from .catalogue import Catalogue

EMPTY = 11
EXACT = 12
MISPLACED = 13  # and the next ink while it breathes out
BOX = MISPLACED  # round a code. Its shape tells it from marks
FADED = 14  # plus a peg: that colour while it breathes out
INKS = 25
BLINK_MS = 450
BREATH_MS = 900


class Grid:
    """No method allocates, but for `rows_of`."""

    catalogue: "Catalogue"

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._cells = bytearray(width * height)
        self.rows = self.rows_of(self._cells)
        self.idle = 0  # ms since the last input, for whatever moves
        self.backdrop = -1  # what the copy is a copy of
        self._copy = bytearray(width * height)
        self._format = "%ds" % (width * height)

    def rows_of(self, cells: bytearray) -> "list[memoryview]":
        view, width = memoryview(cells), self.width
        return [view[y * width : (y + 1) * width] for y in range(self.height)]

    def breath(self) -> int:
        """1 while whatever breathes is at its dimmest, and else 0."""
        return self.idle // BREATH_MS & 1

    def blink(self) -> int:
        """1 while whatever blinks is out, and else 0."""
        return self.idle // BLINK_MS & 1

    def copy_to(self, cells: bytearray) -> None:
        pack_into(self._format, cells, 0, self._cells)

    def clear(self) -> None:
        pack_into(self._format, self._cells, 0, b"")

    def keep(self, backdrop: int) -> None:
        """Copy what is drawn so far, so that a click of the knob need not draw it again."""
        self.backdrop = backdrop
        self.copy_to(self._copy)

    def recall(self, backdrop: int) -> bool:
        if backdrop == self.backdrop:
            pack_into(self._format, self._cells, 0, self._copy)
        return backdrop == self.backdrop

    def block(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        for line in range(y, y + height):
            cells = self.rows[line]
            for column in range(x, x + width):
                cells[column] = ink

    def picture(self, message: int) -> None:
        """The 8 x 8 inks that go with a message, in the middle and as large as they fit."""
        inks = self._copy
        self.backdrop = -1
        if not self.catalogue.read(message + GRID_PICTURE, inks):
            return
        last = min(self.width, self.height) // 8 - 1
        y = self.height // 2 - 4 * last - 4
        for start in range(0, 64, 8):
            upper, lower = self.rows[y], self.rows[y + last]
            x = self.width // 2 - 4 * last - 4
            for at in range(start, start + 8):
                right = x + last
                if ink := inks[at]:
                    upper[x] = upper[right] = lower[x] = lower[right] = ink
                x = right + 1
            y += last + 1

    def describe_spot(self, x: int, y: int, width: int, height: int, *order: object) -> None:
        """A tap here gives that order of `direct/touch.py`."""
