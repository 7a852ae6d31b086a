"""A visitor's game, and signing its high score."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS, LEVELS, STARTER
from ...saves.options import KIOSK_CHOICE, THEME
from ...saves.scores import Scores
from ...solo import HELPED, JUNIOR, OTHER
from ..menu.language import LANGUAGE_DIAL, MenuWithLanguage
from ..menu.levels import ALL_LEVELS, LevelMenu
from ..menu.pages import Pages, table_pages
from ..menu.spinner import Spinner
from ..registry import LESSON
from ..solo.screen import SoloScreen, new_game
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solo import SoloGame
    from ..menu.screen import Entry

_SIGNED = const(128)  # among the flags of a finished game, which a review keeps


def begin_visit(context: "Context") -> None:
    """The visitor chooses first, if the keeper has opened more levels than the kiosk's own."""

    def begin(level: int) -> None:
        context.navigator.reset(Visit(context, new_game(context, LEVELS[LEVEL_KEYS[level]])))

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

    def press(self, button: int) -> None:
        if button != HISTORY or self.game.history:
            super().press(button)
            return
        navigator = self.context.navigator
        entries = (
            (words.LESSON, lambda: navigator.open(LESSON, back=True)),
            (words.COLOUR_BLIND, self._recolour),
            (common.RESUME, navigator.pop),
            LANGUAGE_DIAL,
        )
        navigator.push(MenuWithLanguage(self.context, words.OFFER, entries))

    def again(self) -> None:
        begin_visit(self.context)

    def offers(self) -> "list[Entry]":
        context, game = self.context, self.game
        aided = game.flags & HELPED or game.flags & JUNIOR and game.level != STARTER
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

    def _recolour(self) -> None:
        self.context.options.values[THEME] = common.COLOUR_BLIND
        self.context.apply_options()
        self.context.navigator.pop()

    def describe(self, description: "Description") -> None:
        super().describe(description)
        if not self.game.history:
            description.lines = [(self.view.notes[0],)]
            description.offer_button("offer", HISTORY, words.OFFER)
