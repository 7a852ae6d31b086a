"""What a player's results show of how far they have come."""

from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS, STARTER
from ...saves.lesson import Lesson
from ...saves.progress import FRIEND, JUNIOR, NUMBERED
from ...saves.sorting import DUE, sorting
from ...saves.statistics import HELPED, Table

if TYPE_CHECKING:
    from ...saves.save import Save
    from .finished import Finished

GOOD_WITHIN = 3  # rows more than there are pegs
_ENOUGH_WINS = const(3)
# For each of LEVEL_KEYS, the next harder one.
_NEXT = (1, 2, 3, -1, 1, -1, 0)


def note_progress(save: "Save", game: "Finished") -> None:
    """Whoever keeps winning needs no lesson. One who knows only junior clues is a learner."""
    levels = range(len(LEVEL_KEYS))
    lesson, learner = Lesson(save), sorting(save)
    if game.won and not lesson.done():
        wins = 0
        for level in levels:
            for junior in range(1 if level == STARTER else 2):
                table = Table(save, level, bool(junior))
                wins += sum(table.histogram()) + table.count(HELPED) if table.used() else 0
        if wins >= _ENOUGH_WINS:
            lesson.keep_number(0, 1)
    if game.flags & JUNIOR and not learner.number(0):
        known = [level for level in levels if level != STARTER and Table(save, level, False).used()]
        if not known:
            learner.keep_number(0, DUE)


def next_level(save: "Save", game: "Finished") -> int:
    """After three good wins on this level, the next, until it has been played. Otherwise -1."""
    level = -1 if game.flags & (NUMBERED | FRIEND) else _NEXT[game.level]
    if level < 0 or Table(save, level, False).used() or Table(save, level, True).used():
        return -1
    wins = Table(save, game.level, bool(game.flags & JUNIOR)).histogram()
    return level if sum(wins[: game.rules.pegs + GOOD_WITHIN]) >= _ENOUGH_WINS else -1
