"""The attract loop, in which the computer plays until someone comes."""

from ...buttons import PLACE
from ...compat import TYPE_CHECKING, const
from ...rules import rules_of
from ...ui.short_list import draw_short_list
from ..cracking.screen import CrackingScreen
from . import ARRIVING, TIDYING, VISIT, words
from .view import FRAME_MS, AttractView

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_MOVE_MS = const(4000)
# The grid shows a scene for each move. The computer's game takes the last three.
_SCENES = const(5)
_GAME = const(2)


class Attract(CrackingScreen):
    unattended = True
    frame_ms = glass_ms = FRAME_MS

    def __init__(self, context: "Context", best: "list[bytes]") -> None:
        super().__init__(context)
        self._best: "list[Text]" = [(words.SCORE, entry[0], entry[1:]) for entry in best]
        self._view = AttractView(context.config.grid)
        self._stood = self._moves = 0

    def turn(self, clicks: int) -> None:
        self.press(PLACE)

    def press(self, button: int) -> None:
        self.context.navigator.switch(VISIT, ARRIVING)

    def tick(self, elapsed: int, idle: int) -> None:
        context = self.context
        if self._moves % _SCENES >= _GAME:
            super().tick(elapsed, idle)
        self._stood += elapsed
        if self._stood >= _MOVE_MS:
            self._stood = 0
            self._moves = (self._moves + 1) % 420
            if self._moves % _SCENES == _GAME:
                self.crack(rules_of(context.config.kiosk_level, context.config.kiosk_rules), None)
            context.redraw()

    def draw_grid(self, grid: "Grid") -> None:
        """A rainbow to be seen across a room, what to press, and then what the game is."""
        grid.describe_spot(0, 0, grid.width, grid.height, "act", "start")
        scene = self._moves % _SCENES
        if scene == 0:
            self._view.draw_rainbow(grid)
        elif scene == 1:
            self._view.draw_invitation(grid)
        else:
            super().draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        glass.describe_spot(0, 128, 0, 8, "act", "start")
        moves, best = self._moves, self._best
        if moves % _SCENES == _SCENES - 1 and draw_short_list(glass, self.board, words.CALL):
            return
        if best and moves % 3 == 2:
            self._view.draw_glass(
                glass, words.CALL, words.BEST, best[moves // 3 % len(best)], moves
            )
        else:
            self._view.draw_glass(glass, words.CALL, words.NAME, words.SLOGAN, moves)

    def describe(self, description: "Description") -> None:
        description.title = words.NAME
        description.say(words.SLOGAN)
        for score in self._best:
            description.say(words.BEST, score)
        description.offer_button("start", PLACE)
        description.chosen = "start"


def start(context: "Context", _: int) -> None:
    best: "list[bytes]" = []
    context.visit(TIDYING, best.extend)
    context.navigator.push(Attract(context, best))
