"""Every buffer of the search. Those that every game needs are taken while the heap is whole."""

import gc
from array import array

from ..compat import TYPE_CHECKING, const
from ..rules import MAX_ROWS

if TYPE_CHECKING:
    from collections.abc import Generator

    from ..compat import History, Pegs
    from ..rules import Rules

    # Work that pauses often, to say about how many microseconds its next piece takes on a board.
    Work = Generator[int, None, None]

# Sizes of `right`, which is emptied when it is full. Few counts of long codes fill the large one.
_SMALL = const(1001)
_TIGHT = const(2816)  # enough to tally four classes. With less, some counts take five times as long
_LARGE = const(10001)
_ROOMY = const(50_000)  # bytes of free heap. A third of them may be in fragments too small to use
# Sizes of `rights`: the multisets of two pegs, of three, and of four.
_FEW = const(55)
_SOME = const(220)
_MANY = const(715)


def _frozen(row: "tuple[Pegs, int]") -> "tuple[bytes, int]":
    """A row that cannot change needs no copy."""
    if isinstance(row, tuple) and isinstance(row[0], bytes):
        return row  # type: ignore[return-value]
    return bytes(row[0]), row[1]


class Workspace:
    """One job at a time may use it."""

    right: bytearray

    def __init__(self) -> None:
        # The classes of the halves of a code, in a block for each multiset.
        self._take_right(_SMALL)
        # Each block's entry, by the rank of its half.
        self.lefts = array("I", bytes(4 * 220))
        self.rights = array("I", bytes(4 * _FEW))
        # Each class's key, parent and bit, and a hash table over them.
        self.keys = [0] * 256
        self.parents = bytearray(256)
        self.bits = bytearray(256)
        self.buckets = bytearray(509)
        # The clues, ten rows to a word, by 8 * colour + slot and by 8 * colour + copy.
        self.exact = [[0] * 88]
        self.matches = [[0] * 88]
        self.words = self.exact[:]
        self.limits = bytearray(12)
        self.ways = [0] * 8
        # The multiset in hand, the notes of its splits, and its halves' orders with their classes.
        self.code = bytearray(8)
        self.notes = [0] * 7, [0] * 7, [0] * 7, [0] * 7
        self.cells = bytearray(4)
        self.orders = [0] * 30
        self.kinds = bytearray(30)
        # The survivors that were kept.
        self.pairs = [0] * 128
        self.offsets = [0] * 128
        self.pegs = self.colours = self.max_repeats = self.unplayed = self.wild = self.classes = 0
        self.size = self.packed = self.stride = self.seed = self.remaining = 0
        self.used = self.first_rank = self.end_rank = 0
        self.first = -1  # unless the survivors are being listed from this one on
        self.founding = True
        # Counts the jobs begun here, so that each can tell whether the buffers are still its own.
        self.turn = 0

    def claim(self, rules: "Rules", history: "History") -> "History":
        """Begin a job's turn. Returns a copy of the history, which is checked first."""
        history = [_frozen(row) for row in history]
        if len(history) > MAX_ROWS:
            raise ValueError("a game has %d rows at most" % MAX_ROWS)
        for guess, _ in history:
            if len(guess) != rules.pegs or max(guess) > rules.colours:
                raise ValueError("a row needs %d slots, each 0 to %d" % (rules.pegs, rules.colours))
        self.pegs = rules.pegs
        self.colours = rules.colours
        self.max_repeats = min(rules.max_repeats, rules.pegs)
        self.turn += 1
        return history

    def take_words(self, count: int) -> None:
        """A search needs one for every ten rows, and a proof needs three."""
        while len(self.exact) < count:
            exact, matches = [0] * 88, [0] * 88
            self.exact.append(exact)
            self.matches.append(matches)
        self.words[:] = self.exact[:count]

    def grow(self, rows: int = 0) -> None:
        """Take what only a count of long codes needs. `right` gets what the heap can spare."""
        if self.pegs > 5:
            entries = _MANY if self.pegs > 6 else _SOME
            size = _SMALL if rows > 10 else _TIGHT  # the long counts come early
            if len(self.rights) < entries or len(self.right) not in (size, _LARGE):
                self._shrink_right()
                if len(self.rights) < entries:
                    self.rights = array("I", range(entries))
                try:
                    is_roomy = not hasattr(gc, "mem_free") or gc.mem_free() > _ROOMY
                    if is_roomy or size != _SMALL:
                        self._take_right(_LARGE if is_roomy else size)
                except MemoryError:
                    pass  # the count is as exact with the small one, but slower

    def shrink(self, largest_too: bool = True) -> None:
        """Give that back, and any job will begin again."""
        self.turn += 1
        del self.exact[1:], self.matches[1:], self.words[1:]
        if len(self.rights) > _FEW:
            self.rights = array("I", range(_FEW))
        if largest_too:
            self._shrink_right()

    def _shrink_right(self) -> None:
        if len(self.right) > _SMALL:
            self.right = bytearray(0)  # first, so that there is room
            self._take_right(_SMALL)

    def _take_right(self, size: int) -> None:
        # Nothing changes unless both can be had.
        self.right, self.right_format = bytearray(size), "%ds" % size
