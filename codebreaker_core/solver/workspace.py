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

# Sizes of `right`. With a smaller one some counts are slower, but all are as exact.
_SMALL = const(726)  # three blocks of 240 classes, or a byte could not say whose a block is
_MIDDLING = const(1040)
# Time the slowest counts if you change this. In 369 or 425 blocks, halves collide far more often.
_LARGE = const(2992)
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

    def __init__(self) -> None:
        # What `summaries` remembers of the halves of a code, by their ranks.
        self.lefts = array("H", range(220))
        self.left_classes: "list[bytearray]" = []
        self.rights = array("H", range(_FEW))
        self.right = bytearray(_SMALL)
        self.spread = self.blocks = self.block_size = self.rest = 0
        self.clear = ""
        self.two_classes = False
        # Each class's key and parent, and a hash table over them.
        self.keys = [0] * 256
        self.parents = bytearray(256)
        self.buckets = bytearray(509)
        # The clues, ten rows to a word, by 8 * colour + slot and by 8 * colour + copy.
        self.exact = [[0] * 88]
        self.matches = [[0] * 88]
        self.words = self.exact[:]
        self.limits = bytearray(12)
        self.ways = [0] * 8
        # The multiset in hand, the notes of its splits, and its halves' orders with their classes.
        self.code = bytearray(11)  # seven pegs, and four zeros for `summarise_right`
        self.notes = [[0] * 7, [0] * 7, [0] * 7, [0] * 7, [0] * 7]
        self.cells = [0] * 4
        self.orders = [0] * 30
        self.kinds = bytearray(30)
        # The survivors that were kept.
        self.pairs = [0] * 128
        self.offsets = [0] * 128
        self.pegs = self.colours = self.max_repeats = self.unplayed = self.wild = self.classes = 0
        self.size = self.packed = self.stride = self.seed = self.remaining = 0
        self.unchanged = self.first_rank = self.end_rank = 0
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
        """Take what only a count needs. The slow counts come early in a game."""
        while len(self.left_classes) < 6:
            self.left_classes.append(bytearray(220))
        if self.pegs > 5:
            self._resize(_MANY if self.pegs > 6 else _SOME, _MIDDLING if rows > 10 else _LARGE)

    def shrink(self, largest_too: bool = True) -> None:
        """Give that back, and any job will begin again."""
        self.turn += 1
        del self.exact[1:], self.matches[1:], self.words[1:], self.left_classes[:]
        self._resize(_FEW, _SMALL if largest_too else len(self.right))

    def _resize(self, halves: int, size: int) -> None:
        if (len(self.rights), len(self.right)) == (halves, size):
            return
        was_enlarged = len(self.right) > _SMALL
        self.right = bytearray(0)  # first, so that there is room
        if was_enlarged and size > _SMALL:
            gc.collect()  # so that the next takes its place, and leaves no gap
        try:
            if len(self.rights) != halves:
                self.rights = array("H", range(halves))
            self.right = bytearray(size)
        except MemoryError:
            self.right = bytearray(_SMALL)  # which will do, unless the table is missing too
            if len(self.rights) < halves:
                raise
