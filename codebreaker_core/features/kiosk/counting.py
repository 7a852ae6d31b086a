"""Counts a visitor's game. Each count is in the commit of what it counts, so a cut spoils none."""

from ...compat import TYPE_CHECKING, const
from ...saves import visitors
from ...saves.progress import Progress
from ...saves.visitors import Visitors
from ...solo import saved_game

if TYPE_CHECKING:
    from ...saves.save import Save

_LONGEST_PAUSE_MS = const(300_000)


class Stopwatch:
    """Runs from one press to the next, so that the wait after the last is no play."""

    def __init__(self) -> None:
        self._played = self._pause = 0

    def tick(self, elapsed: int, idle: int) -> None:
        self._pause = min(self._pause + elapsed, _LONGEST_PAUSE_MS)
        if idle <= elapsed:
            self._played += self._pause
            self._pause = 0

    def count(self, save: "Save") -> None:
        seconds = (self._played + 500) // 1000
        self._played -= 1000 * seconds
        Visitors(save).add(visitors.SECONDS, seconds)


def count_beginning(save: "Save", language: int) -> None:
    Visitors(save).add(visitors.BEGUN)
    Visitors(save).add(visitors.LANGUAGES + language)


def count_ending(save: "Save", outcome: int, rows: int) -> None:
    if rows:
        Visitors(save).add(outcome)
        Visitors(save).add(visitors.ROWS, rows)


def clear_abandoned_game(save: "Save") -> None:
    progress = Progress(save)
    with save.together():
        if progress.kind() == "solo":
            try:
                count_ending(save, visitors.WALKED_AWAY, saved_game(save).rows_played)
            except ValueError:  # it is no legal game, so there is nothing to count
                pass
        progress.end()
