"""Works out the classes of a half's orders when the half is first met, and remembers them.

A left half has six orders at most, and `space.left_classes` keeps the class of each. A right half
has up to 24, so it gets a *block* of `space.right`: a zero, then a tally for each class. If there
are too few blocks, halves take turns in them. The byte before a block says which has it now, and
the buffer's last byte counts as the one before its first.

`space.lefts` and `space.rights` hold each half's *summary*, or 0 until it is known. A summary has a
bit for each class that the half lacks, so one OR shows that two halves share no class.

With few classes it is quicker to multiply tallies, and then no half needs a block:

- With one or two, a summary holds both tallies, so that one multiplication joins two halves.
- With three or four, it holds those two plus 1, since both may be 0. The other two tallies are in
  the first two `left_classes`, and at `rank` and `~rank` of `space.right`.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .halves import arrange

if TYPE_CHECKING:
    from .workspace import Workspace

_LEFT = const(24)
_LACKS_ALL = const(0xFFFF)
# The hash table of `halves`.
_BUCKETS = const(509)
_STRIDE = const(97)
# Packing an empty string clears bytes. To make a format of a block's own length would allocate.
_CLEARS = ("4s", "8s", "16s", "32s", "64s", "128s")


def forget_halves(space: "Workspace") -> None:
    """Lay the blocks out for the classes that there are now."""
    classes = max(space.classes, 4)
    # A class's bit is `class * spread >> 8`. Past 16, neighbours share one, being about as rare.
    space.spread = 4095 // classes
    space.block_size = classes + 2
    space.blocks = len(space.right) // space.block_size
    space.two_classes = space.classes <= 2
    # Four classes need two bytes for each right half, and room between to work in.
    if space.two_classes or classes == 4 and len(space.right) > 2 * len(space.rights) + 10:
        space.blocks = 0
    # Two clears that overlap will cover a block: one at its start, and one `rest` bytes later.
    power = 0
    while 8 << power <= classes:
        power += 1
    space.clear = _CLEARS[power]
    space.rest = classes + 1 - (4 << power)
    pack_into("440s", space.lefts, 0, b"")
    pack_into(("110s", "440s", "1430s")[max(space.pegs - 5, 0)], space.rights, 0, b"")
    for table in space.left_classes:
        pack_into("220s", table, 0, b"")


def summarise_left(space: "Workspace", rank: int, low: int, middle: int, high: int) -> None:
    """The half is the pegs in these three places of the multiset."""
    summary = 0 if space.two_classes else 1
    bits = 0
    if space.first_rank <= rank < space.end_rank:
        code, cells = space.code, space.cells
        cells[0] = 0
        cells[1] = 8 * code[low]
        cells[2] = 8 * code[middle]
        cells[3] = 8 * code[high]
        for order in range(arrange(space, _LEFT) - _LEFT):
            kind = space.kinds[_LEFT + order]
            bits |= 1 << (kind * space.spread >> 8)
            if space.blocks:
                space.left_classes[order][rank] = kind
            elif kind > 2:
                space.left_classes[kind - 3][rank] += 1
            else:
                summary += 1 if kind == 1 else 256
    space.lefts[rank] = bits ^ _LACKS_ALL if space.blocks or not bits else summary


def summarise_right(space: "Workspace", rank: int, low: int, middle: int, high: int) -> None:
    """The half is the pegs in the other places."""
    right, blocks = space.right, space.blocks
    code, cells = space.code, space.cells
    # Without blocks, the middle of the buffer is free to work in.
    block = rank % blocks * space.block_size if blocks else len(right) >> 1
    pack_into(space.clear, right, block, b"")
    pack_into(space.clear, right, block + space.rest, b"")
    # A half of under four pegs begins with colour 0, from the zeros at the end of `code`.
    place = space.pegs - 7
    for cell in range(4):
        if place == low:
            place += 1
        if place == middle:
            place += 1
        if place == high:
            place += 1
        cells[cell] = 8 * code[place]
        place += 1
    if len(space.words) == 1:
        bits = _tally(space, block)
    else:
        bits = 0
        for order in range(arrange(space, 0)):
            kind = space.kinds[order]
            right[block + kind] += 1
            bits |= 1 << (kind * space.spread >> 8)
    summary = bits ^ _LACKS_ALL
    if blocks:
        right[block - 1] = rank // blocks
    elif bits:
        summary = right[block + 1] << 8 | right[block + 2]
        if not space.two_classes:
            summary += 1
            right[rank] = right[block + 3]
            right[~rank] = right[block + 4]
    space.rights[rank] = summary


def _tally(space: "Workspace", block: int) -> int:
    """Count the orders of `space.cells` by class, for up to ten rows. Returns the classes' bits.

    It parts the pegs into a front pair and a back pair in each way. Swapping the pegs of a pair
    often changes no mark, and one look-up then serves both orders.
    """
    exact = space.words[0]
    buckets, keys = space.buckets, space.keys
    right, spread = space.right, space.spread
    first, second, third, fourth = space.cells
    one = space.pegs - 4  # their slots
    two = one + 1
    three = one + 2
    four = one + 3
    bits = 0
    while True:
        front = exact[first + one] + exact[second + two]
        back = exact[third + three] + exact[fourth + four]
        orders = 1  # that each look-up stands for
        front_swap = back_swap = 0  # what each swap adds to the key
        if first and first < second:
            front_swap = exact[second + one] + exact[first + two] - front
            if not front_swap:
                orders = 2
        if third and third < fourth:
            back_swap = exact[fourth + three] + exact[third + four] - back
            if not back_swap:
                orders += orders
        # Look up both orders of the back pair, and then again with the front pair swapped.
        key = front + back
        change = back_swap
        while True:
            bucket = key % _BUCKETS
            kind = buckets[bucket]
            while kind:
                if keys[kind] == key:
                    right[block + kind] += orders
                    bits |= 1 << (kind * spread >> 8)
                    break
                bucket = (bucket + _STRIDE) % _BUCKETS
                kind = buckets[bucket]
            if change:
                key += change
                change = 0
            elif front_swap:
                key = front + front_swap + back
                front_swap = 0
                change = back_swap
            else:
                break
        # Take the next larger front pair, and keep both pairs sorted. Colour 0 stays put.
        if second and second < third:
            second, third = third, second
        elif second and second < fourth:
            second, fourth = fourth, second
        elif not first or first >= fourth:
            return bits
        elif first < third:
            first, third = third, first
            second, fourth = fourth, second
        else:
            first, fourth = fourth, first
