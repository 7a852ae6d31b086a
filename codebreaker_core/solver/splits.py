"""Splits a multiset into the two halves of a code in every way.

A split is `right rank << 8 | left rank`. Begin with the first three sorted pegs on the left.
Moving one of them along trades it for its neighbour, which changes the ranks by the same amount
wherever the other two are. So note those changes once, and a split is a sum of three notes.
"""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    # Five lists, by place: the first split of the pegs up to that place; the note of each of the
    # three left pegs when it is there; and the next place that has another colour.
    Notes = list[list[int]]

# A sorted half's rank is the sum of RANKS[place][colour]: binomials, which leave no gaps.
RANKS = (
    (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    (0, 0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55),
    (0, 0, 1, 4, 10, 20, 35, 56, 84, 120, 165, 220),
    (0, 0, 1, 5, 15, 35, 70, 126, 210, 330, 495, 715),
)


def note_splits(code: bytearray, pegs: int, notes: "Notes", unchanged: int) -> None:
    """A note depends on no later peg, so those of the first `unchanged` pegs are kept."""
    starts, firsts, seconds, thirds, after = notes
    _, doubles, triples, _ = RANKS
    place = unchanged - 3
    if place < 0:
        place = 0
        starts[2] = code[0] - 1 + doubles[code[1]] + triples[code[2]]
    low = code[place]
    middle = code[place + 1]
    high = code[place + 2]
    first = firsts[place]
    second = seconds[place + 1]
    third = thirds[place + 2]
    for last in range(place + 3, pegs):
        ranks = RANKS[place]
        colour = code[last]
        starts[last] = starts[last - 1] + (ranks[colour] << 8)
        if low != middle:
            first += middle - low + (ranks[low] - ranks[middle] << 8)
        if middle != high:
            second += doubles[high] - doubles[middle] + (ranks[middle] - ranks[high] << 8)
        if high != colour:
            third += triples[colour] - triples[high] + (ranks[high] - ranks[colour] << 8)
        place += 1
        firsts[place] = first
        seconds[place + 1] = second
        thirds[last] = third
        low = middle
        middle = high
        high = colour
    place = pegs - 1
    after[place] = other = pegs
    while place:
        place -= 1
        if code[place] != high:
            if place + 1 < unchanged:
                break  # this colour ends where it did before
            high = code[place]
            other = place + 1
        after[place] = other


def split(code: bytearray, pegs: int, splits: "list[int]") -> int:
    """List the splits, and return how many. For speed, `count_codes` walks the notes itself."""
    starts, firsts, seconds, thirds, _ = notes = [[0] * 7 for _ in range(5)]
    note_splits(code, pegs, notes, 0)
    found = {
        starts[pegs - 1] + firsts[low] + seconds[middle] + thirds[high]
        for high in range(pegs)
        for middle in range(high)
        for low in range(middle)
    }
    splits[: len(found)] = sorted(found)
    return len(found)
