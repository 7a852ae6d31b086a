"""Places the pegs of one multiset so that the code earns its exact marks and breaks a fact.

A set of rows, colours or slots is an int with a bit for each. A number for every row is three
sets of rows, `ones`, `twos` and `fours`, so that one subtraction counts down thirty rows.

No row tells unplayed colours apart, so a *wild* peg, of colour 0, stands for any of them.
A proof borrows the buffers of a count. `space.code` has the multiset, as 8 * colour + copy, and
`space.orders` has the colour that is placed in each slot.
"""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from .workspace import Work, Workspace

    # Sets of colours, the simplest kind first: those that are absent, those that are present,
    # those at each slot, and those not at each slot. So `facts[slot - pegs]` are not at `slot`.
    Facts = list[int]

# The modules beside this one share its constants, so `const` may not hide them. The underscores
# let the lean build drop their names.
_ABSENT = 0
_PRESENT = 1
_AT = 2
# No code has this colour. That it is present is the fact which any code breaks: that none fits.
_NO_CODE = 1 << 11
_WILD = 1  # the bit of colour 0

_PIECE = 500  # microseconds of work between pauses
_DONE = 0

# What lies where in `state`. It begins, for each number of pegs, with the colours that the
# multiset's first pegs are sure to have, whichever unplayed ones the wild pegs stand for.
_EXACT = 8  # the three sets of rows that give each row's exact marks
_MARKS = 11  # and those that give all its marks
_IMPOSSIBLE = 14  # the rows that have more marks than slots
_WANTED = 15  # the pegs that would break a fact in some slot


def _place_pegs(
    space: "Workspace", rows: int, facts: "Facts", others: "Facts", wanted: "list[int]"
) -> "Work":
    """Strike out the facts that some order of the multiset breaks. Then yield _DONE, and again.

    Each colour in turn is pinned to a slot where it is wanted. Every other peg then takes a slot
    where it earns an exact mark, or goes to the back of the queue to take one that earns none.
    So the pegs that cannot help a row are not shuffled about while that row fails.
    """
    exact, matches, state = space.exact
    queue = space.kinds  # each turn's colour
    slots = space.parents  # each turn's slot
    later = space.keys  # for each turn, the rows that at least 1, 2 and 3 of the later pegs match
    pegs = space.pegs
    while True:
        sure = state[pegs]
        first = 0
        cost = 200
        while first < pegs:
            any_order = facts[_PRESENT] & ~sure
            cell = space.code[first]
            if cell & 7 or not (any_order or state[_WANTED] >> (cell >> 3) & 1):
                first += 1
                continue
            once = twice = thrice = cell = 0
            for turn in range(pegs - 1, -1, -1):
                later[turn] = once
                later[turn + 8] = twice
                later[turn + 16] = thrice
                queue[turn] = colour = space.code[(first + turn) % pegs] >> 3
                cell = cell + 1 if cell >> 3 == colour else 8 * colour
                marks = matches[cell]
                thrice |= twice & marks
                twice |= once & marks
                once |= marks
            cost += 60 * pegs
            ones = state[_EXACT] & rows
            twos = state[_EXACT + 1] & rows
            fours = state[_EXACT + 2] & rows
            turn = slot = taken = 0
            end = pegs
            while True:
                if cost > _PIECE:
                    yield cost
                    cost = 0
                cost += 110
                needy = ones | twos | fours
                tight = 0  # the rows that cannot do without a mark from this peg
                if turn < pegs:
                    tight = (
                        needy & ~later[turn]
                        | (twos | fours) & ~later[turn + 8]
                        | (ones & twos | fours) & ~later[turn + 16]
                    )
                elif needy:
                    slot = pegs + 1
                elif turn == end:
                    yield 1000
                    _strike(space, facts, sure)
                    _strike(space, others, sure)
                    state[_WANTED] = _aim(space, facts, wanted)
                    break
                care = rows ^ needy | tight
                colour = queue[turn]
                # The slot after the last means waiting, and earns nothing.
                while slot <= pegs:
                    if not taken >> slot & 1:
                        marks = exact[8 * colour + slot] & rows
                        if (
                            marks & care == tight
                            and (marks or (slot == pegs) == (0 < turn < pegs))
                            and (turn or any_order or wanted[slot] >> colour & 1)
                        ):
                            break
                    slot += 1
                    cost += 10
                if slot <= pegs:
                    slots[turn] = slot
                    ones ^= marks
                    twos ^= marks & ones
                    fours ^= marks & ones & twos
                    if slot < pegs:
                        taken |= 1 << slot
                        space.orders[slot] = colour
                    else:
                        queue[end] = colour
                        end += 1
                    turn += 1
                    # Equal pegs take their slots in order, but for the pinned one.
                    if turn == 1 or turn == pegs or queue[turn] != colour:
                        slot = 0
                elif turn:
                    turn -= 1
                    slot = slots[turn]
                    marks = exact[8 * queue[turn] + slot] & rows
                    fours ^= marks & ones & twos
                    twos ^= marks & ones
                    ones ^= marks
                    taken &= ~(1 << slot)
                    end -= slot == pegs
                    slot += 1
                else:
                    first += pegs if any_order else 1
                    break
        yield cost  # which is never _DONE
        yield _DONE


def _strike(space: "Workspace", facts: "Facts", sure: int) -> None:
    """Drop the facts that the code in `space.orders` breaks."""
    facts[_PRESENT] &= sure
    for slot in range(space.pegs):
        colour = space.orders[slot]
        colours = 1 << colour if colour else space.unplayed
        facts[_ABSENT] &= ~colours
        facts[slot - space.pegs] &= ~colours
        facts[_AT + slot] &= 0 if colours & colours - 1 else colours


def _aim(space: "Workspace", facts: "Facts", wanted: "list[int]") -> int:
    """Keep in `wanted` each slot's colours that would break `facts`, which are true of one code.

    Returns the pegs that are wanted in any slot.
    """
    anywhere = 0
    for slot in range(space.pegs):
        there = facts[_AT + slot]
        colours = wanted[slot] & (facts[_ABSENT] | facts[slot - space.pegs] | (there and ~there))
        if colours & space.unplayed:
            colours |= _WILD
        wanted[slot] = colours
        anywhere |= colours
    return anywhere & ~space.unplayed
