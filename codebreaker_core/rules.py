"""The levels, and which secrets each allows."""

import os

from .compat import TYPE_CHECKING

if TYPE_CHECKING:
    from .compat import Pegs

MAX_PEGS = 7
MAX_COLOURS = 10
MAX_ROWS = 30

_FACTORIAL = (1, 1, 2, 6, 24, 120, 720, 5040)


def _choose(slots: int, taken: int) -> int:
    return _FACTORIAL[slots] // (_FACTORIAL[taken] * _FACTORIAL[slots - taken])


def require(name: str, value: int, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise ValueError("%s must be from %d to %d, not %r" % (name, low, high, value))


def random_below(limit: int) -> int:
    """An unbiased number from the hardware's noise, for a limit up to 2**24."""
    require("the limit", limit, 1, 0x1000000)
    while True:
        number = int.from_bytes(os.urandom(3), "big")
        if number < 0x1000000 - 0x1000000 % limit:
            return number % limit


class Rules:
    """`max_repeats` is how often one colour may stand in the secret. Guesses are not bound."""

    def __init__(self, pegs: int, colours: int, rows: int, max_repeats: int) -> None:
        require("pegs", pegs, 3, MAX_PEGS)
        require("colours", colours, 2, MAX_COLOURS)
        require("rows", rows, 1, MAX_ROWS)
        if not isinstance(max_repeats, int) or colours * max_repeats < pegs:
            raise ValueError(
                "no secret fits: %d colours with max_repeats %r cannot fill %d pegs"
                % (colours, max_repeats, pegs)
            )
        self.pegs = pegs
        self.colours = colours
        self.rows = rows
        self.max_repeats = max_repeats

    def fields(self) -> "tuple[int, int, int, int]":
        return self.pegs, self.colours, self.rows, self.max_repeats

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fields() == other.fields()

    def __hash__(self) -> int:
        return hash(self.fields())

    def __repr__(self) -> str:
        return "Rules(%d, %d, %d, %d)" % self.fields()

    def secret_fault(self, code: "Pegs") -> "str | None":
        """Why this code cannot be the secret, or None if it can."""
        if len(code) != self.pegs:
            return "the code needs %d pegs, not %d" % (self.pegs, len(code))
        pegs = list(code)
        for peg in pegs:
            if not isinstance(peg, int) or not 1 <= peg <= self.colours:
                return "every peg must be a colour from 1 to %d" % self.colours
            if pegs.count(peg) > self.max_repeats:
                return "colour %d is used too often (limit %d)" % (peg, self.max_repeats)
        return None

    def secret_count(self) -> int:
        """The last line of `_ways`, without the others: Miller's rule for a series' power."""
        counts = [1]
        for slots in range(1, self.pegs + 1):
            total, placings = 0, 1
            for taken in range(1, min(self.max_repeats, slots) + 1):
                placings = placings * (slots - taken + 1) // taken
                total += ((self.colours + 1) * taken - slots) * placings * counts[-taken]
            counts.append(total // slots)
        return counts[-1]

    def random_secret(self) -> bytes:
        return self.secret_at(random_below(self.secret_count()))

    def secret_at(self, rank: int) -> bytes:
        """Each rank below `secret_count()` is another secret. Numbered games fix this order."""
        ways = self._ways()
        require("the rank", rank, 0, ways[-1][-1] - 1)
        code = bytearray(self.pegs)
        free = list(range(self.pegs))
        for colour in range(self.colours, 0, -1):
            slots = len(free)
            taken = 0
            fewer = ways[colour - 1]
            placings = 1
            while rank >= placings * fewer[slots - taken]:
                rank -= placings * fewer[slots - taken]
                taken += 1
                placings = _choose(slots, taken)
            rank, placing = rank // placings, rank % placings
            while taken:
                slots -= 1
                without = _choose(slots, taken) if slots >= taken else 0
                if placing >= without:
                    placing -= without
                    taken -= 1
                    code[free.pop(slots)] = colour
        return bytes(code)

    def _ways(self) -> "list[list[int]]":
        """ways[c][n]: how many legal fillings n slots have from the first c colours."""
        limit = min(self.max_repeats, self.pegs)
        ways = [[1] + [0] * self.pegs]
        placings = [_choose(slots, limit) for slots in range(limit, self.pegs)]
        for colours in range(1, self.colours + 1):
            # One more slot takes any colour, but for those that are at their limit.
            fewer, more = ways[-1], ways[0][:]
            fillings = 1
            for slots in range(self.pegs):
                if slots >= limit:
                    fillings -= placings[slots - limit] * fewer[slots - limit]
                fillings = more[slots + 1] = fillings * colours
            ways.append(more)
        return ways


SOLO_LEVELS = ("easy", "medium", "hard", "extreme", "classic")
# Saves refer to a level by its place in this tuple. House rules have the place with no key.
LEVEL_KEYS = SOLO_LEVELS + ("", "starter")
STARTER = 6

LEVELS = {
    "easy": Rules(4, 6, 10, 1),
    "medium": Rules(5, 8, 10, 1),
    "hard": Rules(6, 9, 20, 2),
    "extreme": Rules(7, 10, 30, 3),
    "classic": Rules(4, 6, 10, 4),
    "duel": Rules(5, 8, 10, 5),
    "starter": Rules(3, 4, 6, 1),
}


def rules_of(level: str, own_fields: "tuple[int, ...]") -> Rules:
    """The level with no key has rules of its own, such as a kiosk's."""
    return LEVELS[level] if level else Rules(*own_fields)
