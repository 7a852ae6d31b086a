"""Follows a history through a level's file of prepared moves. docs/solver.md has the format."""

from ..compat import TYPE_CHECKING, const, data_path
from ..rules import LEVELS

if TYPE_CHECKING:
    from io import BufferedReader

    from ..compat import History
    from ..rules import Rules
    from .workspace import Work, Workspace

_PAGE = const(64)
_DATA = const(61)
_LAST_CODE = const(128)


def signature(rules: "Rules") -> int:
    """The same for all rules that allow the same secrets."""
    return (rules.pegs * 16 + rules.colours) * 16 + min(rules.max_repeats, rules.pegs)


def checksum(page: "bytes | bytearray", seed: int) -> int:
    """A polynomial modulo a prime. `crc32` would do, but its result is no small int."""
    for index in range(_DATA):
        seed = (seed * 263 + page[index]) % 4000037
    return seed


def follow_tree(space: "Workspace", seed: int, history: "History", guess: bytearray) -> "Work":
    """If the rules with this signature have the history in a tree, set `guess` and `remaining`.

    The first pause comes once the file is open. Nothing after it allocates.
    """
    for name in LEVELS:
        if signature(LEVELS[name]) == seed:
            break
    else:
        return
    try:
        with open(data_path("tree_%s.bin" % name), "rb") as file:
            pages = Pages(file, seed)
            yield 0
            yield 1000
            pages.seed = pages.read(2) + seed
            clue = row = 0
            while True:
                remaining = code = skip = below = 0
                for _ in range(pages.read(1)):
                    yield 800
                    entry = pages.read(1)
                    number = pages.read(2 if space.colours**space.pegs <= 65536 else 3)
                    count = 1 if entry & _LAST_CODE else pages.number()
                    size = 0 if entry & _LAST_CODE else pages.number()
                    if entry & ~_LAST_CODE == clue:
                        remaining = count
                        code = number
                        below = size
                    elif not remaining:
                        skip += size
                if not remaining:
                    return
                for slot in range(space.pegs):
                    guess[slot] = code % space.colours + 1
                    code //= space.colours
                    if row < len(history) and guess[slot] != history[row][0][slot]:
                        return
                if row == len(history):
                    space.remaining = remaining
                    return
                if not below:
                    return
                pages.place += skip
                clue = history[row][1]
                row += 1
    except OSError:
        return


class Pages:
    """Reads one page at a time, and believes none whose checksum is wrong."""

    def __init__(self, file: "BufferedReader", seed: int) -> None:
        self.file = file
        self.seed = seed
        self.page = bytearray(_PAGE)
        self.index = -1
        self.place = 0

    def read(self, size: int) -> int:
        page = self.page
        number = 0
        for _ in range(size):
            if self.place // _DATA != self.index:
                self.index = self.place // _DATA
                self.file.seek(self.index * _PAGE)
                whole = self.file.readinto(page) == _PAGE
                stored = page[_DATA] << 16 | page[_DATA + 1] << 8 | page[_DATA + 2]
                if not whole or stored != checksum(page, self.seed + self.index):
                    raise OSError
            number = number << 8 | page[self.place % _DATA]
            self.place += 1
        return number

    def number(self) -> int:
        """Seven bits a byte, high bits first. The top bit says that more follow."""
        number = 0
        while True:
            byte = self.read(1)
            number = number << 7 | byte & 127
            if byte < 128:
                return number
