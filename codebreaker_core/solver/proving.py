"""Proves facts about the code, by failing to find a code that fits some rows and breaks them.

`placing` says how sets, numbers and facts are held.
"""

from ..compat import TYPE_CHECKING, const
from .placing import (
    _ALLOWED,
    _DONE,
    _PIECE,
    _PRESENT_COLOURS,
    _SOUGHT,
    _WANTED_COLOURS,
    _aim,
    _place_pegs,
)

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..compat import History
    from ..rules import Rules
    from .placing import Facts
    from .workspace import Work, Workspace

# A step ends before the piece of work that would take it past this many microseconds.
_SLICE = const(3200)
_IMPOSSIBLE = const(3)  # the cell with the rows that have more marks than slots


class Prover:
    """What the sliced jobs share. Each has a `start` that calls `_begin`, and its own `_plan`.

    A plan begins with `_fill_tables`. `_spent` adds up a board's microseconds as it goes.
    """

    _plan: "Callable[[], Work]"

    def __init__(self, workspace: "Workspace") -> None:
        self._space = workspace
        self._work: "Work | None" = None

    def _begin(self, rules: "Rules", history: "History") -> None:
        self.history = self._space.claim(rules, history)
        self._space.take_words(3)
        self.rules = rules
        self.turn = self._space.turn
        self._spent = self._cost = 0
        self._work = self._plan()

    def _fill_tables(self) -> "Work":
        """Fill the tables of rows, by 8 * colour + slot or copy. Colour 0 holds the clues."""
        exact, matches, _ = self._space.exact
        one, two, three = self._space.matches
        yield 2400
        for cell in range(88):
            exact[cell] = matches[cell] = one[cell] = two[cell] = three[cell] = 0
        for row, (guess, clue) in enumerate(self.history):
            yield 450
            marks = (clue >> 4) + (clue & 15)
            exact[_IMPOSSIBLE] |= (clue < 0 or marks > len(guess)) << row
            for digit in range(3):
                exact[digit] |= (clue >> 4 + digit & 1) << row
                matches[digit] |= (marks >> digit & 1) << row
            for slot in range(len(guess)):
                cell = 8 * guess[slot]
                if cell:
                    exact[cell + slot] |= 1 << row
                    while matches[cell] >> row & 1:
                        cell += 1
                    matches[cell] |= 1 << row
        # The rows that have at least one, two and three pegs in `matches` from this cell on.
        for cell in range(86, 7, -1):
            yield 75
            one[cell] = one[cell + 1] | matches[cell]
            two[cell] = two[cell + 1] | one[cell + 1] & matches[cell]
            three[cell] = three[cell + 1] | two[cell + 1] & matches[cell]

    def step(self) -> bool:
        """Think for one slice. True when there is nothing more to do."""
        if self._work and self.turn != self._space.turn:
            self._begin(self.rules, self.history)  # another job has had the buffers
        if self._work:
            spent = self._cost
            for cost in self._work:
                self._spent += cost
                spent += cost
                if spent > _SLICE:
                    self._cost = cost
                    return False
            self._work = None
        return True

    def cancel(self) -> None:
        self._work = None

    def _prove(self, rows: int, facts: "Facts", sought: int = -1) -> "Work":
        """Strike from `facts` all with a bit of `sought` that these rows do not prove.

        Other facts are struck if a code that is found breaks them. Unless all the facts are known
        to be true of one code, `facts[0]` must be 1.

        A depth-first search for the multisets that earn each row's marks, by adding pegs in
        colour order. It leaves out those that could break none of the facts that still stand.
        """
        space = self._space
        exact, matches, _ = space.exact
        one, two, three = space.matches
        stack = space.keys
        limits = space.limits
        pegs = space.pegs
        if rows & exact[_IMPOSSIBLE]:
            return
        ones = matches[0] & rows
        twos = matches[1] & rows
        fours = matches[2] & rows
        inexact = rows & ~(exact[0] | exact[1] | exact[2])
        # No row tells unplayed colours apart, so the first, the wild colour, stands for all.
        space.wild = space.unplayed = 0
        for colour in range(1, len(facts)):
            yield 220
            played = matches[8 * colour] & rows
            limits[colour] = stack[_ALLOWED + colour] = 0
            if not played:
                space.unplayed |= 1 << colour
                space.wild = space.wild or colour
            if not played & ~(ones | twos | fours):
                room = 0
                for slot in range(pegs):
                    if not exact[8 * colour + slot] & inexact:
                        stack[_ALLOWED + colour] |= 1 << slot
                        room += 1
                limits[colour if played else space.wild] += min(room, space.max_repeats)
        placing = _place_pegs(space, rows, facts)
        stack[_SOUGHT] = sought
        if facts[0]:
            stack[_WANTED_COLOURS] = stack[_PRESENT_COLOURS] = -1  # any code will do for the first
        else:
            yield 500
            _aim(space, facts)
        end = 8 * len(facts)
        depth = colours = cost = 0
        cell = 8
        while True:
            if cost > _PIECE:
                yield cost
                cost = 0
            cost += 100
            needy = ones | twos | fours
            room = pegs - depth
            tight = (
                (ones if room & 1 else ~ones)
                & (twos if room & 2 else ~twos)
                & (fours if room & 4 else ~fours)
            )
            # A peg must match every row that has no room to spare, and none that needs no more.
            care = rows ^ needy | tight
            if not (
                stack[_PRESENT_COLOURS] & (~colours | space.unplayed)
                or stack[_WANTED_COLOURS] & (colours | -1 << (cell >> 3))
            ):
                cell = end
            while cell < end and (matches[cell] & care != tight or cell & 7 == limits[cell >> 3]):
                cell = (cell | 7) + 1
                cost += 12
            top = 5 * depth
            if cell < end and not (
                needy & ~one[cell]
                or (twos | fours) & ~two[cell]
                or (ones & twos | fours) & ~three[cell]
            ):
                stack[top] = cell
                if room > 1:
                    stack[top + 1] = ones
                    stack[top + 2] = twos
                    stack[top + 3] = fours
                    stack[top + 4] = colours
                    colours |= 1 << (cell >> 3)
                    marks = matches[cell] & rows
                    ones ^= marks
                    twos ^= marks & ones
                    fours ^= marks & ones & twos
                    depth += 1
                    cell += 1
                    continue
                for piece in placing:
                    if piece == _DONE:
                        break
                    yield piece
            elif depth:
                depth -= 1
                cell = stack[top - 5]
                ones = stack[top - 4]
                twos = stack[top - 3]
                fours = stack[top - 2]
                colours = stack[top - 1]
            else:
                return
            cell = (cell | 7) + 1
