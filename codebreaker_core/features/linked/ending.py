"""The result of a duel on two boards."""

from ...compat import TYPE_CHECKING, const
from ...remote.seat import DRAWN, WON
from ...remote.side import AGAIN
from ...saves.progress import Progress
from ..duel import words as duel_words
from ..duel.end import DuelEnd, verdict_on
from ..duel.half import both_clues
from . import words
from .halves import halves_at

if TYPE_CHECKING:
    from ...remote.seat import Seat
    from ...shell.context import Context
    from ...ui.catalogue import Text
    from ..duel.half import Half
    from ..menu.screen import Entry

_STARTLED_MS = const(1000)


def _last_words(seat: "Seat", halves: "list[Half]") -> "list[Text]":
    """The verdict, the running score, and how it came about."""
    result, their_side = seat.result(), int(seat.is_white())
    winner = -1 if result == DRAWN else 1 - their_side if result == WON else their_side
    title = verdict_on(halves, winner)
    note: "Text"
    if seat.false_row():
        note = words.FALSE_CLUE[their_side], seat.false_row()
    elif seat.played_out():
        note = both_clues(halves)
    elif result == DRAWN:
        title, note = words.BOTH_RESIGNED, duel_words.RESIGNED[their_side]
    else:
        note = duel_words.RESIGNED[1 - winner]
    if seat.theirs.flags & AGAIN and not seat.false_row():
        note = words.REMATCH_WANTED
    return [title, [words.SCORE] + seat.wins(), note]


class LinkedEnd(DuelEnd):
    """It takes no press until there has been none for `deaf_ms`."""

    deaf_ms = _quiet = 0

    def tick(self, elapsed: int, idle: int) -> None:
        self._quiet = min(self._quiet + elapsed, self.deaf_ms)

    def press(self, button: int) -> None:
        if self._quiet < self.deaf_ms:
            self._quiet = 0
        else:
            super().press(button)

    def back(self) -> None:
        Progress(self.context.save).end()
        super().back()


def start(
    context: "Context", seat: "Seat", entries: "list[Entry]", startling: bool, by_link: bool
) -> None:
    """A `startling` result takes the place of a screen that the player is using."""
    halves = halves_at(seat)
    lines = _last_words(seat, halves)
    if by_link and not seat.theirs.flags & AGAIN:
        lines.append(words.LAST_LINK)  # only the page's Board view has room for it
    screen = LinkedEnd(context, halves, lines, entries)
    screen.deaf_ms = _STARTLED_MS * startling
    context.navigator.reset(screen)
