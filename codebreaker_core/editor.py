"""The row being made: its pegs, the cursor, the chosen colour, and undo."""

from .compat import TYPE_CHECKING, const
from .rules import MAX_COLOURS, MAX_PEGS, require

if TYPE_CHECKING:
    from .compat import Pegs

_UNDO_DEPTH = const(8)


class RowEditor:
    """No edit allocates. One that changes nothing returns False."""

    def __init__(self, pegs: int, colours: int) -> None:
        require("pegs", pegs, 1, MAX_PEGS)
        require("colours", colours, 1, MAX_COLOURS)
        self.row = bytearray(pegs)
        self.colours = colours
        self.cursor = 0
        self.colour = 1
        self.turned = False  # the knob was the last thing used
        self._past = bytearray(8 * _UNDO_DEPTH)  # a ring of rows, each with its cursor
        self._edits = self._undoable = 0

    def start_row(self) -> None:
        self.copy_row(bytes(len(self.row)))
        self.cursor = self._undoable = 0

    def turn(self, clicks: int) -> None:
        self.colour = (self.colour - 1 + clicks) % self.colours + 1
        self.turned = True

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.row)
        self.turned = False

    def place(self, colour: int) -> None:
        self._remember()
        self.row[self.cursor] = colour
        self._seek_gap()

    def copy_peg(self, peg: int) -> None:
        self._remember()
        self.row[self.cursor] = peg
        self.move(1)

    def copy_row(self, pegs: "Pegs") -> None:
        self._remember()
        for slot in range(len(self.row)):
            self.row[slot] = pegs[slot]
        self._seek_gap()

    def fill(self) -> bool:
        if min(self.row):
            return False
        self._remember()
        for slot in range(len(self.row)):
            self.row[slot] = self.row[slot] or self.colour
        return True

    def clear_peg(self) -> bool:
        """On an empty slot, the nearest peg before it goes."""
        if not max(self.row):
            return False
        self._remember()
        while not self.row[self.cursor]:
            self.move(-1)
        self.row[self.cursor] = 0
        return True

    def clear_rest(self) -> None:
        """Follows `clear_peg` as part of the same edit, so one undo brings the row back."""
        for slot in range(len(self.row)):
            self.row[slot] = 0
        self.cursor = 0

    def undo(self) -> bool:
        if not self._undoable:
            return False
        self._undoable -= 1
        self._edits = (self._edits - 1) % _UNDO_DEPTH
        for slot in range(len(self.row)):
            self.row[slot] = self._past[8 * self._edits + slot]
        self.cursor = self._past[8 * self._edits + 7]
        self.turned = False
        return True

    def _remember(self) -> None:
        at = 8 * self._edits
        self._past[at + 7] = self.cursor
        for peg in self.row:
            self._past[at] = peg
            at += 1
        self._edits = (self._edits + 1) % _UNDO_DEPTH
        self._undoable = min(self._undoable + 1, _UNDO_DEPTH)
        self.turned = False

    def _seek_gap(self) -> None:
        if not min(self.row):
            while self.row[self.cursor]:
                self.move(1)
