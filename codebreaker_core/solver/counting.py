"""Counts the codes that fit a history, by joining left halves to right halves."""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .halves import classify, forget_classes
from .sample import keep
from .splits import RANKS, split

if TYPE_CHECKING:
    from .workspace import Work, Workspace

_FOUND = const(0)
_FINISHED = const(-1)
_LEFT = const(24)
_ORDERS = const(24)  # the most that a right half has
# A class is one byte, and a left block can bring three new ones for each of its six orders.
_MOST_CLASSES = const(255 - 18)
# A right block's size is stored plus one, so that 0 can mean "not made yet".
_EMPTY = const(1)


def count_codes(space: "Workspace", multisets: "Work", needle: bytearray) -> "Work":
    """Set `space.remaining` and take the sample.

    One pass over the multisets is the rule. Left blocks that find the classes used up wait for
    a further pass.
    """
    left = space.left
    left_sizes = space.left_sizes
    right = space.right
    right_sizes = space.right_sizes
    starts = space.starts
    splits = space.splits
    blocks = RANKS[2][space.colours + 1]
    space.size = space.packed = total = mark = done = 0
    space.stride = 1
    while done < blocks:
        forget_classes(space)
        pack_into("220s", left_sizes, 0, b"")
        pack_into("715s", right_sizes, 0, b"")
        while done < blocks and space.classes <= _MOST_CLASSES:
            yield 350 + 500 * len(space.words)
            _fill_left(space, done)
            done += 1
        pack_into(space.right_format, right, 0, b"")
        width = _tally_width(space)
        used = 1
        for cost in multisets:
            if cost == _FINISHED:
                break
            yield cost or 1400
            if cost != _FOUND:
                continue
            needle[0] = space.wild
            ways = space.ways[space.code.count(needle, 0, space.pegs)]
            for index in range(split(space.code, space.pegs, splits)):
                if index & 7 == 7:
                    yield 750 if width else 1600
                pair = splits[index]
                rank = pair >> 8
                size = right_sizes[rank]
                lefts = left_sizes[pair & 255]
                if size == _EMPTY or not lefts:
                    continue
                if not size:
                    yield 800 + 1500 * len(space.words)
                    if not width and used + _ORDERS > len(right):  # blocks can be made again
                        pack_into("715s", right_sizes, 0, b"")
                        used = 1
                    used += _fill_right(space, rank, used, width)
                    size = right_sizes[rank]
                start = starts[rank]
                first = 6 * (pair & 255)
                found = 0
                if width:
                    for place in range(first, first + lefts):
                        found += right[start + left[place]]
                else:
                    end = start + size - 1
                    for place in range(first, first + lefts):
                        needle[0] = left[place]
                        found += right.count(needle, start, end)
                total += found * ways
                while mark < total:
                    yield 1200 if space.size == 127 else 120
                    mark += keep(space, pair, total - 1 - mark)
    space.remaining = total


def _tally_width(space: "Workspace") -> int:
    """A tally for each class is twice as fast as a list of them. 0 if there is no room for that."""
    colours = 0
    for colour in range(1, space.colours + 1):
        colours += space.limits[colour] > 0
    blocks = RANKS[space.pegs - 4][colours + 1]
    return space.classes if blocks * space.classes < len(space.right) else 0


def _fill_left(space: "Workspace", rank: int) -> None:
    size = space.left_sizes[rank] = classify(space, rank, _LEFT) - _LEFT
    for index in range(size):
        space.left[6 * rank + index] = space.kinds[_LEFT + index]


def _fill_right(space: "Workspace", rank: int, start: int, width: int) -> int:
    """Make a block at `start`. Returns the bytes that it takes."""
    right = space.right
    kinds = space.kinds
    size = classify(space, rank, 0)
    if width:
        start -= 1  # classes count from 1
    for index in range(size):
        if width:
            right[start + kinds[index]] += 1
        else:
            right[start + index] = kinds[index]
    space.starts[rank] = start
    space.right_sizes[rank] = size + 1
    return width or size
