"""Packs a history into small ints, three bits a row, so that one addition checks ten rows.

Colour 0 is never in a code. Its cells stay zero, except the last, which holds the clues.
"""

from ..compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from ..compat import History
    from .workspace import Work, Workspace

_CLUE = const(7)


def pack_clues(space: "Workspace", history: "History") -> "Work":
    """Fill `exact` (rows that hold a colour in a slot) and `matches` (rows with a copy of it)."""
    for word in range(len(space.words)):
        yield 900
        exact = space.exact[word]
        matches = space.matches[word]
        for cell in range(88):
            exact[cell] = matches[cell] = 0
    unplayed = (2 << space.colours) - 2
    row = len(history)
    for guess, clue in history:
        yield 450
        # The first word prunes most cheaply, so it gets the latest rows, which tend to say most.
        row -= 1
        exact = space.exact[row // 10]
        matches = space.matches[row // 10]
        one = 1 << row % 10 * 3
        exact[_CLUE] += one * (clue >> 4)
        matches[_CLUE] += one * ((clue >> 4) + (clue & 15))
        for slot in range(space.pegs):
            colour = guess[slot]
            if colour:
                unplayed &= ~(1 << colour)
                cell = 8 * colour
                exact[cell + slot] += one
                while matches[cell] & one:
                    cell += 1
                matches[cell] += one

    # No clue tells unplayed colours apart, so one of them, the wild colour, stands for all.
    # `ways[n]` counts the legal fillings of n wild pegs.
    space.unplayed = unplayed
    space.wild = 0
    ways = space.ways
    for size in range(8):
        ways[size] = 0 if size else 1
    for colour in range(1, space.colours + 1):
        space.limits[colour] = space.max_repeats
        if unplayed >> colour & 1:
            yield 900
            space.limits[colour] = 0
            space.wild = space.wild or colour
            space.limits[space.wild] += space.max_repeats
            for size in range(7, 0, -1):
                choices = 1
                for taken in range(1, min(size, space.max_repeats) + 1):
                    choices = choices * (size + 1 - taken) // taken
                    ways[size] += choices * ways[size - taken]
