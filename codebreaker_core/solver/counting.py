"""Counts the codes that fit a history, by joining left halves to right halves."""

from ..compat import TYPE_CHECKING, const
from .halves import classify, forget_classes, found_classes, sort_classes
from .sample import keep
from .splits import RANKS, note_splits
from .summaries import fill_block, forget_halves, summarise_left, summarise_right

if TYPE_CHECKING:
    from .workspace import Work, Workspace

_FOUND = const(0)
_FINISHED = const(-1)
_LEFT = const(24)
_LACKS_ALL = const(0xFFFF)
_PIECE = const(700)  # microseconds of joining between pauses
# A class is one byte, and 33 may be founded between two checks.
_MOST_CLASSES = const(255 - 33)


def count_codes(space: "Workspace", multisets: "Work", needle: bytearray) -> "Work":
    """Set `space.remaining` and take the sample."""
    return _join_halves(space, _in_passes(space, multisets), needle)


def _in_passes(space: "Workspace", multisets: "Work") -> "Work":
    """Give the left halves their classes, and then pass on the work of `multisets`.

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
        # Neighbours will share a bit, and classes with as many marks are about as rare.
        if 16 < space.classes < 100 and words == 1 and space.pegs > 6:
            marks = done = 0
            while done < space.classes:
                yield 100 + 20 * (space.classes - done)
                done = sort_classes(space, marks, done)
                marks += 1
        yield 700
        space.founding = False
        forget_halves(space)
        for cost in multisets:
            if cost == _FINISHED:
                break
            yield cost


def _join_halves(space: "Workspace", multisets: "Work", needle: bytearray) -> "Work":
    """The inner loop may run 20,000 times, so it calls nothing for halves that it has met."""
    total = 0
    ways = 1
    mark = max(space.first, 0)  # the next survivor to keep
    lefts, rights = space.lefts, space.rights
    right = space.right
    one, two, three, four, five, six = space.left_classes
    starts, firsts, seconds, thirds, after = space.notes
    pegs = space.pegs
    last = pegs - 1
    left_cost = 100 + 400 * len(space.words)
    right_cost = 2 * left_cost
    space.size = space.packed = spent = 0
    space.stride = 1
    for cost in multisets:
        if cost != _FOUND:
            yield spent + cost
            spent = 0
            continue
        note_splits(space.code, pegs, space.notes, space.unchanged)
        if space.ways[1] > 1:  # or else wild pegs can be filled in only one way
            needle[0] = space.wild
            ways = space.ways[space.code.count(needle, 0, pegs)]
        blocks, block_size = space.blocks, space.block_size
        two_classes = space.two_classes
        run_cost = 190 if blocks else 85 if two_classes else 135  # of one run of the innermost loop
        spent += 380
        # The places of the three left pegs, skipping equal colours.
        low = 0
        while low < last - 1:
            start = starts[last] + firsts[low]
            middle = low + 1
            while middle < last:
                spent += run_cost
                if spent > _PIECE:
                    yield spent
                    spent = 0
                both = start + seconds[middle]
                high = middle + 1
                while high < pegs:
                    pair = both + thirds[high]
                    left = pair & 255
                    rank = pair >> 8
                    ours = lefts[left]
                    theirs = rights[rank]
                    if ours | theirs != _LACKS_ALL:
                        if not (ours and theirs):
                            yield spent + (right_cost if ours else left_cost)
                            spent = 0
                            if ours:
                                summarise_right(space, rank, low, middle, high)
                            else:
                                summarise_left(space, left, low, middle, high)
                            continue  # with the same pair
                        if two_classes:
                            total += ways * (ours * theirs >> 8 & 255)
                        elif not blocks:
                            total += ways * (
                                ((ours - 1) * (theirs - 1) >> 8 & 255)
                                + one[left] * right[rank]
                                + two[left] * right[~rank]
                            )
                        else:
                            block = rank % blocks * block_size
                            if right[block - 1] != rank // blocks:  # another half has taken it
                                yield spent + right_cost - 150  # it needs no summary
                                spent = 0
                                right[block - 1] = rank // blocks
                                fill_block(space, block, low, middle, high, 0)
                            total += ways * (
                                right[block + one[left]]
                                + right[block + two[left]]
                                + right[block + three[left]]
                                + right[block + four[left]]
                                + right[block + five[left]]
                                + right[block + six[left]]
                            )
                        while mark < total:
                            spent += 50
                            if space.size & 15 == 15:
                                yield spent + (1500 if space.size == 127 else 400)
                                spent = 0
                            mark += keep(space, pair, total - 1 - mark)
                    high = after[high]
                middle = after[middle]
            low = after[low]
    space.remaining = total
