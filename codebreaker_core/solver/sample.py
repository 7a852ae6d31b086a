"""Keeps an even sample of the survivors while they are counted.

A kept survivor is only a note: a pair of halves, and which of that pair's codes is meant.
Most notes are thinned out again, so a code is spelled out only when it is asked for.
"""

from ..compat import TYPE_CHECKING, const
from .halves import classify, forget_classes

if TYPE_CHECKING:
    from .workspace import Workspace

_LEFT = const(24)
_CAPACITY = const(128)
_NO_MORE = const(1 << 28)


def draw(space: "Workspace", limit: int) -> int:
    """A number below `limit`, the same on every interpreter. The product stays a small int."""
    space.seed = (space.seed * 1005 + 221591) % 1048573
    return space.seed % limit


def keep(space: "Workspace", pair: int, offset: int) -> int:
    """Note a pair's survivor, and a few more of its own if they are due.

    Returns how far on the next one to keep is.
    """
    pairs, offsets = space.pairs, space.offsets
    size, seed = space.size, space.seed
    spread = 2 * space.stride - 1
    ahead = 0
    while True:
        pairs[size] = pair
        offsets[size] = offset - ahead
        size += 1
        if size == _CAPACITY:
            if space.first >= 0:
                space.size = size - 1
                return _NO_MORE
            size = _CAPACITY // 2
            for index in range(size):
                pairs[index] = pairs[2 * index + 1]
                offsets[index] = offsets[2 * index + 1]
            space.stride *= 2
            spread = 2 * spread + 1
        # A fixed stride would fall into step with the order in which the survivors come.
        # This is `draw`, without the cost of a call.
        seed = (seed * 1005 + 221591) % 1048573
        ahead += 1 + seed % spread
        if ahead > offset or size & 15 == 15:
            space.size, space.seed = size, seed
            return ahead


def spell(space: "Workspace", index: int, into: bytearray) -> None:
    """Write out the code of a note."""
    forget_classes(space)
    left_end = classify(space, space.pairs[index] & 255, _LEFT)
    right_end = classify(space, space.pairs[index] >> 8, 0)
    ways = space.ways[_place(space, _LEFT, 0, into)]
    skip = space.offsets[index] // ways
    kinds = space.kinds
    for turn in range(3):
        for left in range(_LEFT, left_end):
            if turn != (_turn(space.orders[left]) if space.pegs < 6 else 0):
                continue
            kind = kinds[left]
            for right in range(right_end):
                if kinds[right] == kind:
                    if not skip:
                        if _place(space, left, right, into):
                            _tame(space, space.offsets[index] % ways, into)
                        return
                    skip -= 1


def _turn(order: int) -> int:
    """Left halves with their largest peg last come first, then those with it first.

    Any sequence would do. This one keeps the released hints and opponents for short codes.
    """
    first = order >> 14
    second = order >> 7 & 127
    return 0 if order & 127 >= max(first, second) else 1 if first > second else 2


def _place(space: "Workspace", left: int, right: int, into: bytearray) -> int:
    """Write out one order of each half. Returns how many of the pegs are wild."""
    wild = 0
    for slot in range(space.pegs):
        if slot < 3:
            colour = space.orders[left] >> 17 - 7 * slot & 15
        else:
            colour = space.orders[right] >> 7 * (space.pegs - slot) - 4 & 15
        into[slot] = colour
        wild += colour == space.wild
    return wild


def _tame(space: "Workspace", number: int, into: bytearray) -> None:
    """Give each wild peg an unplayed colour that has room, by the digits of `number`.

    Under a repeat limit two numbers can give one filling, which a sample can bear.
    """
    unplayed = space.unplayed
    choices = space.ways[1]
    used = 0
    for slot in range(space.pegs):
        if into[slot] == space.wild:
            skip = number % choices
            number //= choices
            colour = space.wild - 1
            while skip >= 0:
                colour += 1
                skip -= unplayed >> colour & 1
            into[slot] = colour
            used += 1 << 3 * colour - 3
            if used >> 3 * colour - 3 & 7 == space.max_repeats:
                unplayed ^= 1 << colour
                choices -= 1
