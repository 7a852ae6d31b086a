"""Chooses the guess that should leave the fewest rows to play, judged on the sample.

The count is over, so its buffers are used again: each note gives way to its packed code.
"""

from struct import pack_into

from ..compat import TYPE_CHECKING, const
from .sample import draw, spell

if TYPE_CHECKING:
    from .workspace import Work, Workspace

# The sample never reaches this index, so the guess on trial is packed there.
_TRIAL = const(127)
_PIECE = const(32)
# The work allowed, in scorings. Setting up a trial costs as much as fourteen.
_BUDGET = const(13000)
_SET_UP = const(14)
# Costs are in fiftieths of a row.
_ROW = const(50)


def pack(space: "Workspace", code: bytearray, index: int) -> None:
    """Hold a code as three ints: its pegs, its colours' counts in unary, and any surplus.

    The counts stop at three. Only one colour of seven pegs can pass that, and the surplus is
    `8 * colour + how far`.
    """
    pegs = counts = surplus = 0
    for slot in range(space.pegs):
        colour = code[slot]
        pegs |= colour << 4 * slot
        one = 1 << 3 * colour - 3
        if counts & 4 * one:
            surplus = (surplus or 8 * colour) + 1
        else:
            counts |= (counts & 3 * one) << 1 | one
    space.pairs[index] = pegs
    space.offsets[index] = counts
    space.right[index] = surplus


def score_sample(space: "Workspace", start: int, end: int) -> int:
    """Score part of the sample against the trial. Returns the rows that those codes add."""
    all_pegs = space.pairs
    all_counts = space.offsets
    surpluses = space.right
    pegs = all_pegs[_TRIAL]
    counts = all_counts[_TRIAL]
    surplus = surpluses[_TRIAL]
    groups = space.buckets
    prices = space.parents
    ones = 0o1111111111
    threes = 0o3333333333
    sevens = 0x7777777
    eights = 0x8888888
    cost = 0
    for index in range(start, end):
        # Leave an 8 for each slot that differs. Modulo 8 * 15 adds up those hexadecimal digits.
        wrong = all_pegs[index] ^ pegs
        clue = (((wrong & sevens) + sevens | wrong) & eights) % 120
        shared = all_counts[index] & counts
        if shared:
            # Count each octal digit's bits. Modulo 7 adds up the digits.
            clue += (shared - (shared >> 1 & threes) - (shared >> 2 & ones)) % 7 or 7
            if surplus and surplus ^ surpluses[index] < 8:
                clue += min(surplus, surpluses[index]) & 7
        size = groups[clue]
        groups[clue] = size + 1
        cost += prices[size]
    return cost


def choose_guess(space: "Workspace", guess: bytearray) -> "Work":
    """Try codes that fit, then small changes to the best so far. Leaves the winner in `guess`."""
    size = space.size
    pegs = space.pegs
    trial = space.code
    codes = space.pairs
    space.seed = 0
    for index in range(size):
        yield 1200 + 1400 * len(space.words)
        # A search that was cancelled has packed some already.
        if index == space.packed:
            spell(space, index, trial)
            pack(space, trial, index)
            space.packed += 1
    # What one more code adds to a group with one clue: a row, two rows, then as the logarithm.
    yield 2800
    space.parents[0] = _ROW
    price = 2 * _ROW << 8
    for index in range(size):
        space.parents[index + 1] = price >> 8
        price += (20 << 8) // (index + 4)
    trials = min(_BUDGET // (size + _SET_UP), 24 * size)
    fitting = min(size, trials // 2)
    best = 0
    least = 1 << 29
    for number in range(trials):
        yield 600
        code = codes[number * size // fitting] if number < fitting else best
        for slot in range(pegs):
            trial[slot] = code >> 4 * slot & 15
        if number >= fitting:
            _mutate(space, trial)
        pack(space, trial, _TRIAL)
        pack_into("64s", space.buckets, 0, b"")
        cost = start = 0
        while start < size and cost <= least + _ROW:
            end = min(start + _PIECE, size)
            yield 80 + 45 * (end - start)
            cost += score_sample(space, start, end)
            start = end
        # A code that the trial hits needs no further row.
        cost -= _ROW * space.buckets[pegs]
        if start == size and cost <= least:
            least = cost
            best = codes[_TRIAL]
            if least == _ROW * (size - 1):
                break
    for slot in range(pegs):
        guess[slot] = best >> 4 * slot & 15


def _mutate(space: "Workspace", trial: bytearray) -> None:
    """Swap two pegs, or change one to a colour that some survivor has."""
    pegs = space.pegs
    slot = draw(space, pegs)
    other = (slot + 1 + draw(space, pegs - 1)) % pegs
    if trial[slot] != trial[other] and not draw(space, 3):
        trial[slot], trial[other] = trial[other], trial[slot]
    else:
        code = space.pairs[draw(space, space.size)]
        colour = code >> 4 * slot & 15
        trial[slot] = code >> 4 * other & 15 if colour == trial[slot] else colour
