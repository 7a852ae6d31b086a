"""Counts the codes that fit a history, by joining left halves to right halves."""

from ..compat import TYPE_CHECKING, const
from .halves import classify, forget_classes, found_classes
from .sample import keep
from .splits import RANKS, note_splits
from .summaries import forget_halves, summarise_left, summarise_right

if TYPE_CHECKING:
    from .workspace import Work, Workspace

_READY = const(0)
_FOUND = const(0)
_FINISHED = const(-1)
_LEFT = const(24)
_LACKS_ALL = const(0xFFFF)
# A class is one byte, and 33 may be founded between two checks.
_MOST_CLASSES = const(255 - 33)


def count_codes(space: "Workspace", multisets: "Work", needle: bytearray) -> "Work":
    """Set `space.remaining` and take the sample."""
    return _join_halves(space, _passes(space), multisets, needle)


def _passes(space: "Workspace") -> "Work":
    """Give the left halves their classes, and yield _READY each time that they can be joined.

    One pass is the rule. If they need too many classes for that, each pass takes some of them.
    """
    words = len(space.words)
    ranks = RANKS[2][space.colours + 1]
    space.end_rank = 0
    forget_classes(space)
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
        yield 700
        space.founding = False
        forget_halves(space)
        yield _READY


def _join_halves(
    space: "Workspace", passes: "Work", multisets: "Work", needle: bytearray
) -> "Work":
    """The inner loop may run 20,000 times, so it calls nothing for halves that it has met."""
    lefts, rights = space.lefts, space.rights
    right = space.right
    one, two, three, four, five, six = space.left_classes
    firsts, seconds, thirds, after = space.notes
    pegs = space.pegs
    words = len(space.words)
    space.size = space.packed = total = 0
    mark = max(space.first, 0)  # the next survivor to keep
    space.stride = 1
    for cost in passes:
        if cost != _READY:
            yield cost
            continue
        few = space.classes <= 2
        block_size = max(space.classes, 2) + 2
        blocks = len(right) // block_size
        for cost in multisets:
            if cost == _FINISHED:
                break
            if cost != _FOUND:
                yield cost
                continue
            needle[0] = space.wild
            ways = space.ways[space.code.count(needle, 0, pegs)]
            colours = note_splits(space.code, pegs, space.notes)
            yield 400 + 28 * colours * colours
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
                        if not few:
                            yield 130 * (pegs - low)
                    both = start + firsts[low] + seconds[middle]
                    high = middle + 1
                following = after[high]
                pair = both + thirds[high]
                ours = lefts[pair & 255]
                theirs = rights[pair >> 8]
                if ours | theirs == _LACKS_ALL:
                    continue
                if not ours:
                    yield 200 + 400 * words
                    ours = lefts[pair & 255] = summarise_left(space, pair & 255, low, middle, high)
                    if ours | theirs == _LACKS_ALL:
                        continue
                if not (few and theirs):
                    rank = pair >> 8
                    block = rank % blocks * block_size + 1
                    owner = rank // blocks + 1
                    if not theirs or right[block - 1] != owner:
                        yield 400 + 5 * block_size + 750 * words
                        theirs = summarise_right(space, block, owner, low, middle, high)
                        rights[rank] = theirs
                        if ours | theirs == _LACKS_ALL:
                            continue
                if few:
                    total += (ours * theirs >> 8 & 255) * ways
                else:
                    left = pair & 255
                    total += ways * (
                        right[block + one[left]]
                        + right[block + two[left]]
                        + right[block + three[left]]
                        + right[block + four[left]]
                        + right[block + five[left]]
                        + right[block + six[left]]
                    )
                while mark < total:
                    if space.size & 15 == 15:
                        yield 1200 if space.size == 127 else 600
                    mark += keep(space, pair, total - 1 - mark)
    space.remaining = total
