"""A visitor's game, and signing its high score."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING
from ...rules import LEVELS
from ...saves.options import THEME
from ...saves.scores import Scores
from ...screens.menu import Menu
from ...screens.pages import Pages
from ...screens.solo import SoloScreen, new_game
from ...screens.spinner import Spinner
from ...solo import HELPED, JUNIOR, OTHER
from .. import LESSON
from . import words

if TYPE_CHECKING:
    from ...screens.result import ResultScreen
    from ...shell.context import Context
    from ...solo import SoloGame


def begin_visit(context: "Context") -> None:
    game = new_game(context, LEVELS[context.config.kiosk_level])
    context.navigator.reset(Visit(context, game))


class Visit(SoloScreen):
    def __init__(self, context: "Context", game: "SoloGame") -> None:
        super().__init__(context, game)
        self.view.notes.append(words.OFFER_NOTE)

    def press(self, button: int) -> None:
        if button != HISTORY or self.game.history:
            super().press(button)
            return
        navigator = self.context.navigator
        entries = (
            (words.LESSON, lambda: navigator.open(LESSON, back=True)),
            (words.COLOUR_BLIND, self._recolour),
            (common.RESUME, navigator.pop),
        )
        navigator.push(Menu(self.context, words.OFFER, entries))

    def again(self) -> None:
        begin_visit(self.context)

    def result(self) -> "ResultScreen":
        from ...screens.result import ResultScreen

        context, game = self.context, self.game
        ranked = game.won and not game.flags & (JUNIOR | HELPED) and game.level != OTHER
        if not (ranked and Scores(context.save, game.level).takes(game.rows_played)):
            return super().result()
        spinner = Spinner(context, words.INITIALS, b"ABCDEFGHIJKLMNOPQRSTUVWXYZ-", 3, self._sign)
        sign = words.SIGN, lambda: context.navigator.push(spinner)
        return ResultScreen(context, game, self.board, self.again, sign)

    def _sign(self, initials: bytes) -> None:
        context = self.context
        scores = Scores(context.save, self.game.level)
        scores.add(self.game.rows_played, initials)
        table = [((words.SCORE, entry[1:], b"%2d" % entry[0]), b"", 0) for entry in scores.entries]
        context.navigator.reset(super().result())
        context.navigator.push(Pages(context, ((words.HIGH_SCORES, 0, table),)))

    def _recolour(self) -> None:
        self.context.options.values[THEME] = common.COLOUR_BLIND
        self.context.apply_options()
        self.context.navigator.pop()
