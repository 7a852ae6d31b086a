"""Splits a multiset into the two halves of a code in every way.

A split is `right rank << 8 | left rank`. Begin with the first three sorted pegs on the left.
Moving one of them along trades it for its neighbour, which changes the ranks by the same amount
wherever the other two are. So note those changes once, and a split is a sum of three notes.
"""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    # For each of the three left pegs, its note in each place. The second is never in place 0,
    # so the first split is kept there. Last, for each place, the next with another colour.
    Notes = tuple[list[int], list[int], list[int], list[int]]

# A sorted half's rank is the sum of RANKS[place][colour]: binomials, which leave no gaps.
RANKS = (
    (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    (0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55),
    (0, 0, 1, 4, 10, 20, 35, 56, 84, 120, 165, 220),
    (0, 0, 1, 5, 15, 35, 70, 126, 210, 330, 495, 715),
)


def note_splits(code: bytearray, pegs: int, notes: "Notes") -> int:
    """Returns how many colours the pegs have."""
    firsts, seconds, thirds, after = notes
    _, doubles, triples, _ = RANKS
    low = code[0]
    middle = code[1]
    high = code[2]
    start = low - 1 + doubles[middle] + triples[high]
    first = second = third = place = 0
    for ranks in RANKS:
        if place + 3 == pegs:
            break
        colour = code[place + 3]
        start += ranks[colour] << 8
        if low != middle:
            first += middle - low + (ranks[low] - ranks[middle] << 8)
        if middle != high:
            second += doubles[high] - doubles[middle] + (ranks[middle] - ranks[high] << 8)
        if high != colour:
            third += triples[colour] - triples[high] + (ranks[high] - ranks[colour] << 8)
        place += 1
        firsts[place] = first
        seconds[place + 1] = second
        thirds[place + 2] = third
        low = middle
        middle = high
        high = colour
    place = other = pegs
    colours = 1
    while place:
        place -= 1
        if code[place] != high:
            high = code[place]
            other = place + 1
            colours += 1
        after[place] = other
    seconds[0] = start
    return colours


def split(code: bytearray, pegs: int, splits: "list[int]") -> int:
    """List the splits, and return how many. For speed, `count_codes` walks the notes itself."""
    firsts, seconds, thirds, _ = notes = [0] * 7, [0] * 7, [0] * 7, [0] * 7
    note_splits(code, pegs, notes)
    found = {
        seconds[0] + firsts[low] + seconds[middle] + thirds[high]
        for high in range(pegs)
        for middle in range(high)
        for low in range(middle)
    }
    splits[: len(found)] = sorted(found)
    return len(found)
