"""What the review says of a row: its skill, its luck and its average."""

from ...compat import TYPE_CHECKING
from . import words

if TYPE_CHECKING:
    from ...solver.study import Comparison, Study


def skill(study: "Study", row: int, comparison: "Comparison") -> int:
    """A great row leaves at most a fifth more than the computer's, and a good one twice as many."""
    if study.counts[row] == 1 and study.history[row][0] != study.secret:
        return words.WAS_CERTAIN
    yours, its = comparison.your_tenths, comparison.its_tenths
    return words.SKILL[0 if 5 * yours <= 6 * its else 1 if yours <= 2 * its else 2]


def luck(study: "Study", row: int, comparison: "Comparison") -> int:
    """It is lucky to leave half the average, or to hit one of three codes or more. 0 is neither."""
    left, average = 10 * study.counts[row + 1], comparison.your_tenths
    if 2 * left <= average or study.history[row][0] == study.secret and study.counts[row] > 2:
        return words.LUCKY
    return words.UNLUCKY if 3 * left >= 4 * average else 0


def figure(tenths: int, exact: bool) -> "tuple[tuple[int, int], int]":
    """The words for an average, and its whole part. An estimate keeps two significant digits."""
    if exact:
        return words.DECIMAL if tenths % 10 else words.WHOLE, tenths // 10
    unit = 10
    while tenths >= 100 * unit:
        unit *= 10
    return words.ABOUT, (tenths + unit // 2) // unit * unit // 10
