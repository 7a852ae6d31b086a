"""Arranges the two halves of a code, its first three slots and the rest, and classes them.

A left half needs some more exact marks in each row, and a right half gives some. That list
of numbers is the half's key. Halves with one key share a class, and together they fit.
A key of several words is looked up a word at a time, each under the class of those before.
A peg here is eight times its colour, so that adding a slot gives its cell.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .splits import RANKS

if TYPE_CHECKING:
    from .workspace import Workspace

_CLUE = const(7)
_BORROWS = const(~0o6666666667)
_BUCKETS = const(509)
_STRIDE = const(97)
# Where a left half's results go. Those of a right half start at 0.
_LEFT = const(24)


def forget_classes(space: "Workspace") -> None:
    # Packing an empty string pads with zeros: the one way to clear without allocating.
    pack_into("509s", space.buckets, 0, b"")
    space.classes = 0
    space.founding = True


def found_classes(space: "Workspace", first: int, second: int) -> int:
    """Give a class to every left half that begins with these pegs: 33 new ones at most.

    Returns the microseconds that it took, roughly.
    """
    exact = space.words[0]
    words = len(space.words)
    cost = 220
    if _class_of(space, 0, first, second, 0, _LEFT):
        for third in range(8, 8 * space.colours + 8, 8):
            if words > 1 or exact[third + 2]:
                _class_of(space, 0, first, second, third, _LEFT)
                cost += 100 * words
    return cost


def sort_classes(space: "Workspace", marks: int, done: int) -> int:
    """Give the numbers after `done` to the classes whose left halves earn this many marks in all.

    Returns the last. Call it for 0 marks, 1 and so on, and only if the keys have one word.
    """
    buckets, keys = space.buckets, space.keys
    clue = space.words[0][_CLUE]
    if not marks:
        pack_into("509s", buckets, 0, b"")
    for kind in range(done + 1, space.classes + 1):
        key = keys[kind]
        earned = clue - key
        # Add each two rows together. Modulo 63 then adds up those sums.
        if (earned + (earned >> 3) & 0o0707070707) % 63 == marks:
            done += 1
            keys[kind] = keys[done]
            keys[done] = key
            bucket = key % _BUCKETS
            while buckets[bucket]:
                bucket = (bucket + _STRIDE) % _BUCKETS
            buckets[bucket] = done
    return done


def classify(space: "Workspace", rank: int, start: int) -> int:
    """List a half's orders and their classes from `start`, _LEFT or 0. Returns the end."""
    size = 3 if start else space.pegs - 3
    colour = space.colours
    for place in range(4):
        peg = 0
        if place < size:
            ranks = RANKS[size - 1 - place]
            while ranks[colour] > rank:
                colour -= 1
            if not space.limits[colour]:
                return start
            rank -= ranks[colour]
            peg = 8 * colour
        space.cells[3 - place] = peg
    return arrange(space, start)


def arrange(space: "Workspace", start: int) -> int:
    """As `classify`, for the half whose sorted pegs end `space.cells`.

    Left halves found new classes while `space.founding`. An order with no class is left out.
    """
    end = start
    last = 2 if start else space.pegs - 1
    exact = space.words[0]
    clue = exact[_CLUE]
    long = len(space.words) > 1
    founding = start and space.founding
    buckets = space.buckets
    keys = space.keys
    # Each loop trades its peg for the next larger, which leaves the rest sorted and skips
    # equal orders. A shorter half begins with colour 0, which earns nothing and stays put.
    first, low, middle, high = space.cells
    slot = last - 1
    while True:
        one = exact[first + slot - 2]
        second = low
        third = middle
        fourth = high
        while True:
            two = one + exact[second + slot - 1]
            if not (clue ^ two ^ (clue - two)) & _BORROWS:
                before, after = third, fourth
                while True:
                    key = two + exact[before + slot] + exact[after + last]
                    if start:
                        key = clue - key
                    kind = buckets[key % _BUCKETS]
                    if kind or founding:
                        # The first bucket nearly always settles it.
                        if long or not kind or keys[kind] != key:
                            kind = _class_of(space, first, second, before, after, start)
                        if kind:
                            space.kinds[end] = kind
                            space.orders[end] = first << 21 | second << 14 | before << 7 | after
                            end += 1
                    if before >= after or not before:
                        break
                    before, after = after, before
            if not second or second >= fourth:
                break
            if second < third:
                second, third = third, second
            else:
                second, fourth = fourth, second
        if not first or first >= high:
            return end
        if first < low:
            first, low = low, first
        elif first < middle:
            first, middle = middle, first
        else:
            first, high = high, first


def tally(space: "Workspace", block: int, spread: int) -> int:
    """Count the orders of the right half in `space.cells` by class, for up to ten rows.

    Returns the bits that `summaries` gives those classes, unless `spread` is 0.

    It parts the pegs into a front pair and a back pair in each way. Swapping the pegs of a pair
    often changes no mark, and one look-up then serves both orders.
    """
    exact = space.words[0]
    buckets, keys = space.buckets, space.keys
    right = space.right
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
                    if spread:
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


def _class_of(
    space: "Workspace", first: int, second: int, third: int, fourth: int, left: int
) -> int:
    """The class of the half with these pegs, or 0 if it has none."""
    buckets = space.buckets
    keys = space.keys
    parents = space.parents
    slot = -1 if left else space.pegs - 4
    parent = 0
    for exact in space.words:
        key = exact[first + slot] + exact[second + slot + 1]
        key += exact[third + slot + 2] + exact[fourth + slot + 3]
        if left:
            clue = exact[_CLUE]
            if (clue ^ key ^ (clue - key)) & _BORROWS:
                return 0
            key = clue - key
        bucket = (key ^ parent) % _BUCKETS
        kind = buckets[bucket]
        while kind and (keys[kind] != key or parents[kind] != parent):
            bucket = (bucket + _STRIDE) % _BUCKETS
            kind = buckets[bucket]
        if not kind:
            if not (left and space.founding):
                return 0
            kind = buckets[bucket] = space.classes = space.classes + 1
            keys[kind] = key
            parents[kind] = parent
        parent = kind
    return parent
