"""The stars of each puzzle, four puzzles to a byte, and the puzzle in progress."""

from ..compat import TYPE_CHECKING
from . import tags
from .progress import Progress
from .save import Record

if TYPE_CHECKING:
    from .save import Save

_BYTES = 250
_PUZZLES = 4 * _BYTES


def _index(number: int) -> int:
    if not 1 <= number <= _PUZZLES:
        raise ValueError("puzzles are numbered from 1 to %d, not %r" % (_PUZZLES, number))
    return number - 1


class Stars(Record):
    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.STARS, _BYTES)
        self._progress = Progress(save)

    def of(self, number: int) -> int:
        index = _index(number)
        return self.read()[index // 4] >> index % 4 * 2 & 3

    def of_each(self, first: int, count: int) -> bytes:
        data, start = self.read(), _index(first)
        return bytes(data[at // 4] >> at % 4 * 2 & 3 for at in range(start, start + count))

    def total(self, first: int = 1, last: int = _PUZZLES) -> int:
        start, end = _index(first), _index(last)
        if start > end:
            return 0
        data = bytearray(self.read()[start // 4 : end // 4 + 1])
        data[0] &= 255 << start % 4 * 2
        data[-1] &= 255 >> 6 - end % 4 * 2
        total = 0
        for byte in data:
            if byte:
                total += (byte & 3) + (byte >> 2 & 3) + (byte >> 4 & 3) + (byte >> 6)
        return total

    def first_unsolved(self) -> int:
        """The last puzzle, once all are solved."""
        number = 1
        for byte in self.read():
            if (byte | byte >> 1) & 0x55 != 0x55:
                while byte & 3:
                    number, byte = number + 1, byte >> 2
                return number
            number += 4
        return _PUZZLES

    def begin(self, number: int) -> None:
        self._progress.begin("puzzle", 2, 0, 0, _index(number) + 1)

    def current(self) -> "tuple[int, int]":
        """The puzzle's number, and the mistakes made in it."""
        setup = self._progress.setup()
        return setup[2], setup[1]

    def keep_mistakes(self, mistakes: int) -> None:
        """More than two cost no further star, and so no further write."""
        self._progress.keep_flags(min(mistakes, 2))

    def last_hint(self) -> int:
        return self._progress.setup()[0]

    def keep_hint(self, hint: int, mistakes: int) -> None:
        """`hint` is a byte that tells one from another, so that none is paid for twice."""
        with self._save.together():
            self._progress.keep_level(hint)
            self.keep_mistakes(mistakes)

    def wrong_rows(self, pegs: int) -> "list[bytes]":
        """The wrong answers that have cost a star, beside the mistakes that `current` counts."""
        return self._progress.rows(pegs)

    def keep_wrong_row(self, index: int, row: bytes) -> None:
        self._progress.keep_row(index, row)

    def solve(self, number: int, stars: int) -> None:
        """Keeps the better of these stars and the earlier ones, and ends the game."""
        if not 1 <= stars <= 3:
            raise ValueError("a puzzle earns 1 to 3 stars, not %r" % stars)
        at, place = divmod(_index(number), 4)
        four = self.number(at)
        gained = stars - (four >> 2 * place & 3)
        if gained > 0:
            self.write(at, bytes((four + (gained << 2 * place),)))
        self._progress.end()
