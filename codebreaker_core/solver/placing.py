"""Places the pegs of one multiset so that the code earns its exact marks and breaks a fact.

A set of rows, colours or slots is an int with a bit for each. A number for every row is three
sets of rows, `ones`, `twos` and `fours`, so that one subtraction counts down thirty rows.
"""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from .workspace import Work, Workspace

    # For each colour, the bits below. Colour 0 has the fact that any code breaks: that none fits.
    Facts = list[int]

# The modules beside this one share its constants, so `const` may not hide them. The underscores
# let the lean build drop their names.
_ABSENT = 0
_PRESENT = 1
_AT = 2  # and a further bit for each slot after the first
_NOT_AT = 9
_BITS = 16

_PIECE = 500  # microseconds of work between pauses
_DONE = 0

# What lies where in `space.keys`. It begins with the multiset: five numbers a peg, its cell first.
_TURNS = 35  # for each of 14 turns, the slot chosen and the exact marks needed before it
_LATER = 91  # for each peg, the rows that at least 1, 2 and 3 of the later pegs match
_QUEUE = 112  # each turn's colour
_TAKEN = 127  # each colour's slots in the code just found
_ALLOWED = 138  # each colour's slots that it takes a search to rule out
_WANTED = 149  # those of them in which it would break a fact
# The rest are at its end, since a board's code holds a small number in one byte.
_WANTED_COLOURS = -1  # the colours that have such slots
_PRESENT_COLOURS = -2  # the colours that would break a fact by being left out
_SOUGHT = -3  # the bits of the facts that the search tries to break


def _place_pegs(space: "Workspace", rows: int, facts: "Facts") -> "Work":
    """Strike out the facts that some order of the multiset breaks. Then yield _DONE, and again.

    Each colour in turn is pinned to a slot where it is wanted. Every other peg then takes a slot
    where it earns an exact mark, or goes to the back of the queue to take one that earns none.
    So the pegs that cannot help a row are not shuffled about while that row fails.
    """
    exact, matches, _ = space.exact
    stack = space.keys
    pegs = space.pegs
    while True:
        # The colours that are in the code, whichever unplayed ones the wild pegs stand for.
        sure = first = 0
        for turn in range(pegs):
            cell = stack[5 * turn]
            if cell >> 3 != space.wild:
                sure |= 1 << (cell >> 3)
            elif (cell & 7) + space.max_repeats >= space.limits[space.wild]:
                sure |= space.unplayed
        cost = 300
        while first < pegs:
            any_order = stack[_PRESENT_COLOURS] & ~sure
            cell = stack[5 * first]
            if cell & 7 or not (any_order or stack[_WANTED + (cell >> 3)]):
                first += 1
                continue
            one = two = three = cell = 0
            for turn in range(pegs - 1, -1, -1):
                top = _LATER + 3 * turn
                stack[top] = one
                stack[top + 1] = two
                stack[top + 2] = three
                stack[_QUEUE + turn] = colour = stack[(first + turn) % pegs * 5] >> 3
                cell = cell + 1 if cell >> 3 == colour else 8 * colour
                three |= two & matches[cell]
                two |= one & matches[cell]
                one |= matches[cell]
            cost += 70 * pegs
            ones = exact[0] & rows
            twos = exact[1] & rows
            fours = exact[2] & rows
            turn = slot = taken = 0
            end = pegs
            while turn >= 0:
                if cost > _PIECE:
                    yield cost
                    cost = 0
                cost += 120
                needy = ones | twos | fours
                tight = 0  # the rows that cannot do without a mark from this peg
                if turn < pegs:
                    top = _LATER + 3 * turn
                    tight = (
                        needy & ~stack[top]
                        | (twos | fours) & ~stack[top + 1]
                        | (ones & twos | fours) & ~stack[top + 2]
                    )
                elif needy:
                    slot = pegs
                elif turn == end:
                    break
                care = rows ^ needy | tight
                colour = stack[_QUEUE + turn]
                may_wait = 0 < turn < pegs
                barred = taken if turn or any_order else ~stack[_WANTED + colour]
                while slot < pegs:
                    if not barred >> slot & 1:
                        marks = exact[8 * colour + slot] & rows
                        if (marks or not may_wait) and marks & care == tight:
                            break
                    slot += 1
                    cost += 10
                top = _TURNS + 4 * turn
                # The slot after the last means waiting.
                if slot < pegs or slot == pegs and may_wait and not tight:
                    stack[top] = slot
                    stack[top + 1] = ones
                    stack[top + 2] = twos
                    stack[top + 3] = fours
                    if slot < pegs:
                        taken |= 1 << slot
                        ones ^= marks
                        twos ^= marks & ones
                        fours ^= marks & ones & twos
                    else:
                        stack[_QUEUE + end] = colour
                        end += 1
                    turn += 1
                    # Equal pegs take their slots in order, but for the pinned one.
                    if turn == 1 or turn == pegs or stack[_QUEUE + turn] != colour:
                        slot = 0
                else:
                    turn -= 1
                    if turn >= 0:
                        slot = stack[top - 4]
                        ones = stack[top - 3]
                        twos = stack[top - 2]
                        fours = stack[top - 1]
                        taken &= ~(1 << slot)
                        end -= slot == pegs
                        slot += 1
            if turn < 0:
                first = pegs if any_order else first + 1
            else:
                yield cost + 1200
                cost = 0
                _strike(space, facts, sure, end)
        yield cost + 50
        yield _DONE


def _strike(space: "Workspace", facts: "Facts", sure: int, end: int) -> None:
    """Drop the facts that the code just found breaks."""
    stack = space.keys
    unplayed = space.unplayed
    for colour in range(len(facts)):
        stack[_TAKEN + colour] = 0
    for turn in range(end):
        if stack[_TURNS + 4 * turn] < space.pegs:
            stack[_TAKEN + stack[_QUEUE + turn]] |= 1 << stack[_TURNS + 4 * turn]
    facts[0] = 0
    for colour in range(1, len(facts)):
        if facts[colour]:
            wild = unplayed >> colour & 1
            slots = stack[_TAKEN + (space.wild if wild else colour)]
            holds = ~slots << _NOT_AT | (sure >> colour & 1) << _PRESENT | (not slots) << _ABSENT
            if not (wild and unplayed & unplayed - 1):
                holds |= slots << _AT
            facts[colour] &= holds
    _aim(space, facts)


def _aim(space: "Workspace", facts: "Facts") -> None:
    """Note what would break the facts that are sought. They must all be true of one code."""
    stack = space.keys
    unplayed = space.unplayed
    stack[_WANTED_COLOURS] = stack[_PRESENT_COLOURS] = standing = 0
    for colour in range(1, len(facts)):
        stack[_WANTED + colour] = 0
        standing |= facts[colour] & stack[_SOUGHT]
    for colour in range(1, len(facts)):
        holds = facts[colour] & stack[_SOUGHT]
        stack[_PRESENT_COLOURS] |= (holds >> _PRESENT & 1) << colour
        # Anywhere if it is absent; where it is not; and where another colour is.
        slots = -(holds >> _ABSENT & 1) | holds >> _NOT_AT | (standing ^ holds) >> _AT
        slots &= stack[_ALLOWED + colour]
        if slots:
            stand_in = space.wild if unplayed >> colour & 1 else colour
            stack[_WANTED + stand_in] |= slots
            stack[_WANTED_COLOURS] |= 1 << stand_in
