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
from .halves import arrange, tally

if TYPE_CHECKING:
    from .workspace import Workspace

_LEFT = const(24)
_LACKS_ALL = const(0xFFFF)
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
    if blocks:
        block = rank % blocks * space.block_size
        right[block - 1] = rank // blocks
        summary = fill_block(space, block, low, middle, high, space.spread) ^ _LACKS_ALL
    else:
        block = len(right) >> 1  # the middle of the buffer is free to work in
        fill_block(space, block, low, middle, high, 0)
        summary = right[block + 1] << 8 | right[block + 2]
        if not space.two_classes:
            right[rank] = third = right[block + 3]
            right[~rank] = fourth = right[block + 4]
            if summary or third or fourth:
                summary += 1
    space.rights[rank] = summary or _LACKS_ALL


def fill_block(
    space: "Workspace", block: int, low: int, middle: int, high: int, spread: int
) -> int:
    """Tally a right half's orders by class. Returns the classes' bits, unless `spread` is 0."""
    right = space.right
    code, cells = space.code, space.cells
    pack_into(space.clear, right, block, b"")
    pack_into(space.clear, right, block + space.rest, b"")
    # A half of under four pegs begins with colour 0, from the zeros at the end of `code`.
    place = space.pegs - 7
    for cell in 0, 1, 2, 3:  # quicker than a range
        if place == low:
            place += 1
        if place == middle:
            place += 1
        if place == high:
            place += 1
        cells[cell] = 8 * code[place]
        place += 1
    if len(space.words) == 1:
        return tally(space, block, spread)
    bits = 0
    for order in range(arrange(space, 0)):
        kind = space.kinds[order]
        right[block + kind] += 1
        bits |= 1 << (kind * spread >> 8)
    return bits
