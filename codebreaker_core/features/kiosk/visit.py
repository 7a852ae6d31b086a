"""A visitor's game, and signing its high score."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS, STARTER
from ...saves import visitors
from ...saves.options import KIOSK_CHOICE, THEME
from ...saves.scores import Scores
from ...solo import FIXED, HELPED, JUNIOR, OTHER
from ..menu.language import LANGUAGE_DIAL, MenuWithLanguage
from ..menu.levels import ALL_LEVELS, LevelMenu
from ..menu.pages import Pages, table_pages
from ..menu.spinner import Spinner
from ..registry import LESSON
from ..solo.screen import SoloScreen, new_game, rules_of
from . import words
from .counting import Stopwatch, count_beginning, count_ending

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solo import SoloGame
    from ..menu.screen import Entry

_SIGNED = const(128)  # among the flags of a finished game, which a review keeps


def begin_visit(context: "Context") -> None:
    """The visitor chooses first, if the keeper has opened more levels than the kiosk's own."""

    def begin(level: int) -> None:
        rules = rules_of(LEVEL_KEYS[level], context.config)
        context.navigator.reset(Visit(context, new_game(context, rules)))

    own, opened = LEVEL_KEYS.index(context.config.kiosk_level), context.options.saved(KIOSK_CHOICE)
    others = [level for level in ALL_LEVELS if opened >> level & 1 and level != own]
    if others:
        context.coach.cancel()
        context.navigator.reset(LevelChoice(context, begin, [own] + others))
    else:
        begin(own)


class LevelChoice(LevelMenu):
    def back(self) -> None:
        self.context.navigator.home()


class Visit(SoloScreen):
    def __init__(self, context: "Context", game: "SoloGame") -> None:
        super().__init__(context, game)
        self.view.notes = [self.view.notes[1], words.OFFER_NOTE]
        self._stopwatch = Stopwatch()

    def tick(self, elapsed: int, idle: int) -> None:
        super().tick(elapsed, idle)
        self._stopwatch.tick(elapsed, idle)

    def submit(self, row: bytes) -> None:
        save = self.context.save
        with save.together():
            if not self.game.history:
                count_beginning(save, self.context.language())
            super().submit(row)

    def finish(self) -> None:
        super().finish()
        game, save = self.game, self.context.save
        count_ending(save, visitors.WON if game.won else visitors.LOST, game.rows_played)
        self._stopwatch.count(save)

    def suspend(self) -> None:
        with self.context.save.together():
            super().suspend()
            self._stopwatch.count(self.context.save)

    def press(self, button: int) -> None:
        if button != HISTORY or self.game.history:
            super().press(button)
            return
        navigator = self.context.navigator
        entries = (
            (words.LESSON, self._take_lesson),
            (words.COLOUR_BLIND, self._recolour),
            (common.RESUME, navigator.pop),
            LANGUAGE_DIAL,
        )
        navigator.push(MenuWithLanguage(self.context, words.OFFER, entries))

    def again(self) -> None:
        begin_visit(self.context)

    def offers(self) -> "list[Entry]":
        context, game = self.context, self.game
        # Whoever has once heard a fixed code could win in one row.
        aided = game.flags & (HELPED | FIXED) or game.flags & JUNIOR and game.level != STARTER
        ranked = game.won and not (aided or game.flags & _SIGNED) and game.level != OTHER
        if not (ranked and Scores(context.save, game.level).takes(game.rows_played)):
            return super().offers()
        spinner = Spinner(context, words.INITIALS, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-", 3, self._sign)
        return [(words.SIGN, lambda: context.navigator.push(spinner))] + super().offers()

    def _sign(self, initials: bytes) -> None:
        context = self.context
        scores = Scores(context.save, self.game.level)
        scores.add(self.game.rows_played, initials)
        self.game.flags |= _SIGNED
        self.show_result()
        table = [(entry[1:], (common.ROWS, entry[0]), 0) for entry in scores.entries]
        context.navigator.push(Pages(context, table_pages(words.HIGH_SCORES, table), words.CUP))

    def _take_lesson(self) -> None:
        visitors.Visitors(self.context.save).add(visitors.LESSONS)
        self.context.navigator.open(LESSON, back=True)

    def _recolour(self) -> None:
        self.context.options.values[THEME] = common.COLOUR_BLIND
        self.context.apply_options()
        self.context.navigator.pop()

    def describe(self, description: "Description") -> None:
        super().describe(description)
        if not self.game.history:
            description.lines = [(self.view.notes[0],)]
            description.offer_button("offer", HISTORY, words.OFFER)
