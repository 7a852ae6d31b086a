"""The attract loop, in which the computer plays until someone comes."""

from ... import words as common
from ...buttons import LEFT, RIGHT
from ...compat import TYPE_CHECKING, const
from ...rules import LEVEL_KEYS, LEVELS
from ...saves.scores import Scores
from ...screens.cracking import CrackingScreen
from ...solo import saved_game
from ...ui.cards import draw_wandering
from .. import KEEPER
from . import words
from .visit import Visit, begin_visit

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...ui.catalogue import Text
    from ...ui.glass import Glass

_CHORD_MS = const(3000)
_MOVE_MS = const(4000)
_ADMIRE_MS = const(4000)


class Attract(CrackingScreen):
    unattended = True

    def __init__(self, context: "Context") -> None:
        super().__init__(context, LEVELS[context.config.kiosk_level], None)
        level = LEVEL_KEYS.index(context.config.kiosk_level)
        best = Scores(context.save, level).entries[:3]
        self._table: "list[Text]" = [(words.SCORE, entry[1:], b"%2d" % entry[0]) for entry in best]
        if best:
            self._table.insert(0, (words.BEST, common.LEVEL_NAMES[level]))
        self._chord = self._stood = self._moves = 0

    def turn(self, clicks: int) -> None:
        begin_visit(self.context)

    def press(self, button: int) -> None:
        begin_visit(self.context)

    def tick(self, elapsed: int, idle: int) -> None:
        context = self.context
        super().tick(elapsed, idle)
        if self.over() and self.waited > _ADMIRE_MS:
            self.crack(self.game.rules, None)
        self._stood += elapsed
        if self._stood >= _MOVE_MS:
            self._stood = 0
            self._moves = (self._moves + 1) % 420
            context.redraw()
        chord = context.is_down(LEFT) and context.is_down(RIGHT)
        self._chord = self._chord + elapsed if chord else 0
        # Two stuck buttons must not open the keeper's menu after every visit.
        if self._chord >= _CHORD_MS and idle < 2 * _CHORD_MS:
            context.ignore_held()
            context.navigator.open(KEEPER)

    def draw_glass(self, glass: "Glass") -> None:
        scores = self._table and self._moves % 3 == 2
        draw_wandering(glass, self._table if scores else words.INVITATION, self._moves)


def start(context: "Context", visiting: int) -> None:
    if visiting:
        begin_visit(context)
        return
    context.options.restore()  # what the last visitor changed ends with the visit
    context.apply_options()
    context.navigator.push(Attract(context))


def resume(context: "Context") -> None:
    context.navigator.push(Visit(context, saved_game(context.save)))
