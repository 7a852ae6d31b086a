"""A visitor's game. Each count is in the commit of what it counts, so a power cut spoils none."""

from ...buttons import HISTORY
from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS
from ...saves.options import KIOSK_CHOICE
from ...saves.visitors import BEGUN, LANGUAGES, LESSONS, LOST, SECONDS, VISITS, WON, Visitors
from ...solo import saved_game
from ..registry import LESSON
from ..solo.screen import SoloScreen, new_game
from . import ARRIVING, LEVEL_CHOICE, OFFER, words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solo import SoloGame

_LONGEST_PAUSE_MS = const(300_000)


class Visit(SoloScreen):
    def __init__(self, context: "Context", game: "SoloGame") -> None:
        super().__init__(context, game)
        self.view.notes = [self.view.notes[1], words.OFFER_NOTE]
        self._visitors = Visitors(context.save)
        self._played = self._pause = 0  # ms

    def tick(self, elapsed: int, idle: int) -> None:
        """A pause is play only if a press ends it."""
        super().tick(elapsed, idle)
        self._pause = min(self._pause + elapsed, _LONGEST_PAUSE_MS)
        if idle <= elapsed:
            self._played += self._pause
            self._pause = 0

    def submit(self, row: bytes) -> None:
        with self.context.save.together():
            if not self.game.history:
                self._visitors.add(BEGUN)
                self._visitors.add(LANGUAGES + self.context.language())
            super().submit(row)

    def finish(self) -> None:
        super().finish()
        self._visitors.add_ending(WON if self.game.won else LOST, self.game.rows_played)
        self._count_time()

    def suspend(self) -> None:
        with self.context.save.together():
            super().suspend()
            self._count_time()

    def press(self, button: int) -> None:
        if button == HISTORY and not self.game.history:
            self.context.visit(OFFER, self._take_lesson)
        else:
            super().press(button)

    def _take_lesson(self) -> None:
        self._visitors.add(LESSONS)
        self.context.navigator.open(LESSON)

    def _count_time(self) -> None:
        seconds = (self._played + 500) // 1000
        self._played -= 1000 * seconds
        self._visitors.add(SECONDS, seconds)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        if not self.game.history:
            description.lines = [(self.view.notes[0],)]
            description.offer_button("offer", HISTORY, words.OFFER)


def start(context: "Context", argument: int) -> None:
    """The visitor chooses first, if the keeper has opened more levels than the kiosk's own."""

    def begin(level: int) -> None:
        game = new_game(context, level if LEVEL_KEYS[level] else context.config.kiosk_rules)
        game.begin()
        context.navigator.reset(Visit(context, game))

    own = LEVEL_KEYS.index(context.config.kiosk_level)
    others = context.options.saved(KIOSK_CHOICE) & ~(1 << own)
    with context.save.together():
        if argument == ARRIVING:
            Visitors(context.save).add(VISITS)
        if others:
            context.visit(LEVEL_CHOICE, begin, own, others)
        else:
            begin(own)
    if argument == ARRIVING:  # a double press must not choose a level, or place a peg
        context.navigator.surprised = True


def resume(context: "Context") -> None:
    visit = Visit(context, saved_game(context.save))
    visit.restore_draft()
    context.navigator.push(visit)
