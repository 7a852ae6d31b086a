"""Counts the codes that fit a history, by joining left halves to right halves.

A half's classes are worked out when it is first met, and kept in `space.right` as its *block*.
Its entry in `lefts` or `rights` is `the bits of the classes it lacks << 14 | the block's place`,
or 0 until then. So one OR of two entries shows which classes they may share.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .halves import arrange, classify, forget_classes, found_classes
from .sample import keep
from .splits import RANKS, note_splits

if TYPE_CHECKING:
    from .workspace import Work, Workspace

_FOUND = const(0)
_FINISHED = const(-1)
_LEFT = const(24)
_PLACE = const(0x3FFF)
_LACKS_ALL = const(0xFFFF << 14)
_TWO_BLOCKS = const(32)  # the most bytes that a left and a right block take
# A class is one byte, and 33 may be founded between two checks.
_MOST_CLASSES = const(255 - 33)
# With so few classes a block is a tally for each. Otherwise it is a length and a list of them.
_MOST_TALLIED = const(12)


def count_codes(space: "Workspace", multisets: "Work", needle: bytearray) -> "Work":
    """Set `space.remaining` and take the sample.

    One pass over the multisets is the rule. If the left halves need too many classes for that,
    each pass takes those of some ranks.
    """
    lefts = space.lefts
    rights = space.rights
    right = space.right
    firsts, seconds, thirds, after = space.notes
    pegs = space.pegs
    words = len(space.words)
    ranks = RANKS[2][space.colours + 1]
    space.size = space.packed = space.end_rank = total = 0
    mark = max(space.first, 0)  # the next survivor to keep
    space.stride = 1
    forget_classes(space)
    # Give out every class first, so that each block can wait until it is needed.
    # Colours that no row has in a slot are alike there, and colour 0 stands for them.
    exact = space.words[0]
    for first in range(0, 8 * space.colours + 8, 8):
        if words > 1 or exact[first] or not first:
            for second in range(0, 8 * space.colours + 8, 8):
                played = words > 1 or exact[second + 1] or not second
                if played and space.classes <= _MOST_CLASSES:
                    yield found_classes(space, first, second)
    while space.end_rank < ranks:
        space.first_rank = space.end_rank
        if space.end_rank or space.classes > _MOST_CLASSES:
            forget_classes(space)
            while space.end_rank < ranks and space.classes <= _MOST_CLASSES:
                yield 350 + 500 * words
                classify(space, space.end_rank, _LEFT)
                space.end_rank += 1
        else:
            space.end_rank = ranks
        yield 1200 + 10 * space.classes
        _close_classes(space)
        _forget_blocks(space)
        tallied = _can_tally(space)
        for cost in multisets:
            if cost == _FINISHED:
                break
            if cost != _FOUND:
                yield cost
                continue
            needle[0] = space.wild
            ways = space.ways[space.code.count(needle, 0, pegs)]
            colours = note_splits(space.code, pegs, space.notes)
            yield 400 + 45 * colours * colours
            both = start = seconds[0]
            # The places of the three left pegs turn like an odometer, skipping equal colours.
            low = 0
            middle = 1
            following = 2
            while True:
                high = following
                if high == pegs:
                    middle = after[middle]
                    if middle + 2 > pegs:
                        low = after[low]
                        if low + 3 > pegs:
                            break
                        middle = low + 1
                    both = start + firsts[low] + seconds[middle]
                    high = middle + 1
                following = after[high]
                pair = both + thirds[high]
                ours = lefts[pair & 255]
                theirs = rights[pair >> 8]
                if ours | theirs >= _LACKS_ALL:
                    continue
                if not (ours and theirs):
                    cost = 0 if theirs else 1400 if tallied else 950
                    yield (cost + (0 if ours else 500)) * words
                    _make_blocks(space, pair, tallied, low, middle, high)
                    ours = lefts[pair & 255]
                    theirs = rights[pair >> 8]
                    if not tallied:
                        yield 45 * right[theirs & _PLACE]
                shared = (ours | theirs) >> 14 ^ 0xFFFF
                ours &= _PLACE
                theirs &= _PLACE
                if tallied:
                    while shared:
                        bit = shared & -shared
                        shared ^= bit
                        bit %= 13  # see halves._BITS
                        total += right[ours + bit] * right[theirs + bit] * ways
                elif shared:
                    if high == middle + 1:  # often enough
                        yield 300
                    total += _join_lists(space, ours, theirs, shared, needle) * ways
                while mark < total:
                    if space.size & 7 == 7:
                        yield 1400 if space.size == 127 else 400
                    mark += keep(space, pair, total - 1 - mark)
    space.remaining = total


def _join_lists(space: "Workspace", ours: int, theirs: int, shared: int, needle: bytearray) -> int:
    right = space.right
    bits = space.bits
    found = 0
    for place in range(ours + right[ours], ours, -1):
        if shared >> bits[right[place]] & 1:
            needle[0] = right[place]
            found += right.count(needle, theirs + 1, theirs + 1 + right[theirs])
    return found


def _close_classes(space: "Workspace") -> None:
    """Past 16 classes, neighbours share a bit. They tend to be as rare as each other."""
    space.founding = False
    for kind in range(space.classes):
        space.bits[kind + 1] = 16 * kind // space.classes


def _can_tally(space: "Workspace") -> bool:
    """Whether tallies will fit. About a quarter of their bytes is never needed."""
    ranks = RANKS[2][space.colours + 1] + RANKS[space.pegs - 4][space.colours + 1]
    return space.classes <= _MOST_TALLIED and 3 * ranks * space.classes < 4 * len(space.right)


def _forget_blocks(space: "Workspace") -> None:
    pack_into("880s", space.lefts, 0, b"")
    pack_into(("220s", "880s", "2860s")[max(space.pegs - 5, 0)], space.rights, 0, b"")
    pack_into(space.right_format, space.right, 0, b"")
    space.used = 1


def _make_blocks(
    space: "Workspace", pair: int, tallied: bool, low: int, middle: int, high: int
) -> None:
    """Make the block of the pegs in these places, and unless it is empty that of the others."""
    if space.used + _TWO_BLOCKS >= len(space.right):
        _forget_blocks(space)  # they can be made again
    code = space.code
    cells = space.cells
    rank = pair & 255
    entry = space.lefts[rank]
    if not entry:
        entry = _LACKS_ALL
        if space.first_rank <= rank < space.end_rank:
            cells[0] = 0
            cells[1] = 8 * code[low]
            cells[2] = 8 * code[middle]
            cells[3] = 8 * code[high]
            entry = _make_block(space, _LEFT, tallied)
        space.lefts[rank] = entry
    if entry < _LACKS_ALL and not space.rights[pair >> 8]:
        cell = 7 - space.pegs
        if cell:
            pack_into("4s", cells, 0, b"")
        for place in range(space.pegs):
            if place != low and place != middle and place != high:
                cells[cell] = 8 * code[place]
                cell += 1
        space.rights[pair >> 8] = _make_block(space, 0, tallied)


def _make_block(space: "Workspace", side: int, tallied: bool) -> int:
    """Returns its entry."""
    right = space.right
    place = space.used
    if tallied:
        bits = arrange(space, side, place)
        # Only the tallies of shared classes are read, so the next block may begin in the zeros.
        size = space.classes if bits else 0
        while size and not right[place + size]:
            size -= 1
    else:
        size = right[place] = arrange(space, side, 0) - side
        bits = 0
        for index in range(size):
            kind = right[place + 1 + index] = space.kinds[side + index]
            bits |= 1 << space.bits[kind]
        size += size > 0
    space.used = place + size
    return (bits ^ 0xFFFF) << 14 | place
