"""The simplest fact that the player's notes lack, and the rows that prove it."""

from ... import words as common
from ...buttons import CHECK, HISTORY, LEFT, PLACE
from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...solver.reasons import Reasoner
from ...ui import sound
from ...ui.fact_view import FactView
from ...ui.glass import TIP_MS
from ...ui.grid import BLINK_MS
from ..notes.game_pencil import GamePencil
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solver.reasons import Fact
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..notes.game_pencil import Noted


class Pondering(Screen):
    """The screen under it stays in view. Any press gives up, and costs nothing."""

    def __init__(self, context: "Context", game: "Noted") -> None:
        self._context = context
        self._game = game
        self._under = context.navigator.top
        context.coach.job = self._reasoner = Reasoner(context.coach.workspace)
        self._reasoner.start(game.rules, game.board.history, GamePencil(context.save, game).knows)

    def press(self, button: int) -> None:
        self._context.coach.cancel()
        self._context.navigator.pop()

    def tick(self, elapsed: int, idle: int) -> None:
        context, fact = self._context, self._reasoner.fact
        if context.coach.job:
            return
        if fact:
            self._game.gave_reason(fact)
            context.navigator.replace(Reason(context, self._game, fact))
            context.sound.play(sound.REVEALED)
        else:
            context.navigator.pop()
            context.refuse(words.NONE_FOUND if self._reasoner.out_of_time else words.NOTHING_NEW)

    def draw_grid(self, grid: "Grid") -> None:
        self._under.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._under.draw_glass(glass)
        glass.show_notice(common.THINKING)

    def describe(self, description: "Description") -> None:
        self._under.describe(description)
        description.withdraw_all()
        description.say(common.THINKING)
        description.offer_button("stop", HISTORY)


class Reason(Screen):
    frame_ms = BLINK_MS
    glass_ms = TIP_MS

    def __init__(self, context: "Context", game: "Noted", fact: "Fact") -> None:
        self._context = context
        self._game = game
        self._fact = fact
        self._view = FactView(context.config.grid, game.board.history, game.rules.pegs, fact)

    def turn(self, clicks: int) -> None:
        self._view.turn(clicks)

    def press(self, button: int) -> None:
        context = self._context
        if button in (PLACE, CHECK):
            kind, colour, slot, _ = self._fact
            pencil = GamePencil(context.save, self._game)
            pencil.write(kind, colour, slot)
            pencil.put_down()
            context.sound.play(sound.PLACED)
            context.navigator.pop()
        elif button == HISTORY:
            context.navigator.pop()
        else:
            self.turn(-1 if button == LEFT else 1)

    def draw_grid(self, grid: "Grid") -> None:
        self._view.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._view.draw_glass(glass)

    def describe(self, description: "Description") -> None:
        self._view.describe(description)
        description.offer_button("note it", PLACE, common.NOTE_IT)
        description.chosen = "note it"
        description.offer_button("back", HISTORY)


def start(context: "Context", game: "Noted") -> None:
    context.navigator.push(Pondering(context, game))
