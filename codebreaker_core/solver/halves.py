"""Arranges the two halves of a code, its first three slots and the rest, and classes them.

A left half needs some more exact marks in each row, and a right half gives some. That list
of numbers is the half's key. Halves with one key share a class, and together they fit.
A key of several words is looked up a word at a time, each under the class of those before.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .splits import RANKS

if TYPE_CHECKING:
    from .workspace import Workspace

_CLUE = const(7)
_BORROWS = const(~0o6666666667)
_BUCKETS = const(509)
# Where a left half's results go. Those of a right half start at 0.
_LEFT = const(24)

# The orders of 0 to 4 pegs. Each ends with a bit for every peg that it puts before the previous.
_ORDERS: "list[list[tuple[int, ...]]]" = [[(0, 1, 2, 3, 0)]]
_made = [0] * 5  # with slices, these tuples would lie scattered over 5 KB of garbage
for peg in range(4):
    _ORDERS.append(_ORDERS[peg][:])
    for slot in range(peg):
        for order in _ORDERS[peg]:
            for place in range(4):
                _made[place] = peg if place == slot else order[place - (slot < place <= peg)]
            _made[4] = order[4] | (order.index(peg - 1) >= slot) << peg
            _ORDERS[-1].append(tuple(_made))


def forget_classes(space: "Workspace") -> None:
    # Packing an empty string pads with zeros: the one way to clear without allocating.
    pack_into("509s", space.buckets, 0, b"")
    space.classes = 0


def classify(space: "Workspace", rank: int, start: int) -> int:
    """List a half's orders and their classes from `start`, _LEFT or 0. Returns the end.

    Left halves found new classes. An order that no other half could complete is left out.
    """
    size = 3 if start else space.pegs - 3
    cells = space.cells[start // _LEFT]
    ties = _unrank(space, rank, size, 0 if start else 3, cells)
    if ties < 0:
        return start
    words = space.words
    buckets = space.buckets
    keys = space.keys
    parents = space.parents
    end = start
    for order in _ORDERS[size]:
        first, second, third, fourth, swaps = order
        if swaps & ties:
            continue
        parent = 0
        for exact in words:
            key = (
                exact[cells[first]]
                + exact[cells[second] + 1]
                + exact[cells[third] + 2]
                + exact[cells[fourth] + 3]
            )
            if start:
                clue = exact[_CLUE]
                if (clue ^ key ^ (clue - key)) & _BORROWS:
                    break
                key = clue - key
            bucket = (key ^ parent) % _BUCKETS
            kind = buckets[bucket]
            while kind and (keys[kind] != key or parents[kind] != parent):
                bucket = (bucket + 97) % _BUCKETS
                kind = buckets[bucket]
            if not kind:
                if not start:
                    break
                kind = buckets[bucket] = space.classes = space.classes + 1
                keys[kind] = key
                parents[kind] = parent
            parent = kind
        else:
            space.kinds[end] = parent
            space.orders[end] = order
            end += 1
    return end


def _unrank(space: "Workspace", rank: int, size: int, slot: int, cells: bytearray) -> int:
    """Write a half's sorted pegs as cells of its first slot.

    Returns a bit for each peg that equals the previous, or -1 if a colour is not in use.
    """
    colour = space.colours
    cells[1] = cells[2] = cells[3] = cells[0] = ties = previous = 0
    for place in range(size - 1, -1, -1):
        ranks = RANKS[place]
        while ranks[colour] > rank:
            colour -= 1
        if not space.limits[colour]:
            return -1
        rank -= ranks[colour]
        cells[place] = 8 * colour + slot
        if colour == previous:
            ties |= 2 << place
        previous = colour
    return ties
