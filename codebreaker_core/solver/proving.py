"""Proves facts about the code, by failing to find a code that fits some rows and breaks them.

`placing` says how sets, numbers and facts are held.
"""

from ..compat import TYPE_CHECKING, const
from .placing import (
    _DONE,
    _EXACT,
    _IMPOSSIBLE,
    _MARKS,
    _NO_CODE,
    _PIECE,
    _PRESENT,
    _WANTED,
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
_NEVER = 500000000  # not `const`, which would hide it from the jobs that import it


class Prover:
    """What the sliced jobs share. Each has a `start` that calls `_begin`, and its own `_plan`.

    A plan calls `_fill_tables` before it proves. `_spent` adds up a board's microseconds.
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
        """Fill the tables of rows, by 8 * colour + slot or copy."""
        exact, matches, state = self._space.exact
        one, two, three = self._space.matches
        yield 1600
        for cell in range(88):
            exact[cell] = matches[cell] = state[cell] = 0
        for row, (guess, clue) in enumerate(self.history):
            yield 500
            marks = (clue >> 4) + (clue & 15)
            # One bit for each cell from _EXACT to _IMPOSSIBLE.
            digits = clue >> 4 | marks << 3 | (clue < 0 or marks > len(guess)) << 6
            for digit in range(7):
                state[_EXACT + digit] |= (digits >> digit & 1) << row
            for slot in range(len(guess)):
                cell = 8 * guess[slot]
                if cell:
                    exact[cell + slot] |= 1 << row
                    while matches[cell] >> row & 1:
                        cell += 1
                    matches[cell] |= 1 << row
        # The rows that have at least one, two and three pegs in `matches` from this cell on.
        once = twice = thrice = 0
        for cell in range(87, -1, -1):
            yield 65
            three[cell] = thrice = thrice | twice & matches[cell]
            two[cell] = twice = twice | once & matches[cell]
            one[cell] = once = once | matches[cell]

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

    def _prove(self, rows: int, facts: "Facts", others: "Facts", stop: int) -> "Work":
        """Strike from `facts` all that these rows do not prove, until `_spent` passes `stop`.

        The codes that it finds strike from `others` too, which may be the same list. Unless all
        of `facts` are known to be true of one code, they must include _NO_CODE.

        A depth-first search for the multisets that earn each row's marks, by adding pegs in
        colour order. It leaves out those that could break none of the facts that still stand.
        """
        space = self._space
        exact, matches, state = space.exact
        one, two, three = space.matches
        limits = space.limits
        pegs = space.pegs
        if rows & state[_IMPOSSIBLE]:
            return
        ones = state[_MARKS] & rows
        twos = state[_MARKS + 1] & rows
        fours = state[_MARKS + 2] & rows
        inexact = rows & ~(state[_EXACT] | state[_EXACT + 1] | state[_EXACT + 2])
        wanted = [0] * pegs  # at first, each slot's colours that it takes a search to rule out
        limits[0] = space.unplayed = 0
        for colour in range(1, space.colours + 1):
            yield 220
            played = matches[8 * colour] & rows
            limits[colour] = room = 0
            space.unplayed |= (not played) << colour
            for slot in range(pegs):
                if not (played & ~(ones | twos | fours) or exact[8 * colour + slot] & inexact):
                    wanted[slot] |= 1 << colour
                    room += 1
            limits[colour if played else 0] += min(room, space.max_repeats)
        placing = _place_pegs(space, rows, facts, others, wanted)
        if facts[_PRESENT] < _NO_CODE:
            state[_WANTED] = _aim(space, facts, wanted)
        end = 8 * space.colours + 8
        depth = cell = 0
        cost = 600
        while self._spent <= stop:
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
            sure = state[depth]
            if not (facts[_PRESENT] & ~sure or state[_WANTED] & (sure | -1 << (cell >> 3))):
                cell = end
            while cell < end and (matches[cell] & care != tight or cell & 7 == limits[cell >> 3]):
                cell = (cell | 7) + 1
                cost += 12
            if cell < end and not (
                needy & ~one[cell]
                or (twos | fours) & ~two[cell]
                or (ones & twos | fours) & ~three[cell]
            ):
                space.code[depth] = cell
                # So many wild pegs may need every unplayed colour.
                if cell < 8 and cell + space.max_repeats >= limits[0]:
                    sure |= space.unplayed
                state[depth + 1] = sure | 1 << (cell >> 3)
                if room > 1:
                    marks = matches[cell] & rows
                    ones ^= marks
                    twos ^= marks & ones
                    fours ^= marks & ones & twos
                    depth += 1
                    cell += 1
                    continue
                for piece in placing:
                    if piece == _DONE or self._spent > stop:
                        break
                    yield piece
            elif depth:
                depth -= 1
                cell = space.code[depth]
                marks = matches[cell] & rows
                fours ^= marks & ones & twos
                twos ^= marks & ones
                ones ^= marks
            else:
                return
            cell = (cell | 7) + 1
