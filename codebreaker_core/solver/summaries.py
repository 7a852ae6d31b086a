"""Works out the classes of a half's orders when the half is first met, and remembers them.

A left half has six orders at most, and `space.left_classes` keeps the class of each. A right half
has up to 24, so it gets a *block* of `space.right`: a zero, then a tally for each class. If there
are too few blocks, halves take turns in them. The byte before a block says which has it now.

`space.lefts` and `space.rights` hold each half's *summary*, or 0 until it is known. A summary has a
bit for each class that the half lacks, so one OR shows that two halves share no class. If there are
only two classes, it holds their tallies instead, so that one multiplication joins two halves.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .halves import arrange

if TYPE_CHECKING:
    from .workspace import Workspace

_LEFT = const(24)
_LACKS_ALL = const(0xFFFF)


def forget_halves(space: "Workspace") -> None:
    # A class's bit is `class * spread >> 8`. Past 16, neighbours share one, being about as rare.
    space.spread = 4095 // max(space.classes, 1)
    pack_into("440s", space.lefts, 0, b"")
    pack_into(("110s", "440s", "1430s")[max(space.pegs - 5, 0)], space.rights, 0, b"")
    pack_into(space.right_format, space.right, 0, b"")
    for classes in space.left_classes:
        pack_into("220s", classes, 0, b"")


def summarise_left(space: "Workspace", rank: int, low: int, middle: int, high: int) -> int:
    """The half is the pegs in these three places of the multiset."""
    bits = tallies = 0
    if space.first_rank <= rank < space.end_rank:
        code, cells = space.code, space.cells
        cells[0] = 0
        cells[1] = 8 * code[low]
        cells[2] = 8 * code[middle]
        cells[3] = 8 * code[high]
        for order in range(arrange(space, _LEFT, 0) - _LEFT):
            kind = space.left_classes[order][rank] = space.kinds[_LEFT + order]
            bits |= 1 << (kind * space.spread >> 8)
            tallies += 1 if kind == 1 else 256
    return tallies if bits and space.classes <= 2 else bits ^ _LACKS_ALL


def summarise_right(
    space: "Workspace", block: int, owner: int, low: int, middle: int, high: int
) -> int:
    """The half is the pegs in the other places."""
    right = space.right
    code, cells = space.code, space.cells
    if right[block - 1]:
        for place in range(block + 1, block + 1 + space.classes):
            right[place] = 0
    right[block - 1] = owner
    cell = 7 - space.pegs
    if cell:
        pack_into("4s", cells, 0, b"")
    for place in range(space.pegs):
        if place != low and place != middle and place != high:
            cells[cell] = 8 * code[place]
            cell += 1
    bits = arrange(space, 0, block)
    if bits and space.classes <= 2:
        return right[block + 1] << 8 | right[block + 2]
    return bits ^ _LACKS_ALL
