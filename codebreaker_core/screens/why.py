"""The simplest fact that the player's notes lack, and the rows that prove it."""

from .. import words as common
from ..buttons import CHECK, HISTORY, LEFT, PLACE
from ..compat import TYPE_CHECKING
from ..shell.screen import Screen
from ..ui import sound
from ..ui import thinking_words as words
from ..ui.play_view import BLINK_MS
from .noting import GamePencil

if TYPE_CHECKING:
    from ..shell.context import Context
    from ..solver.reasons import Fact, Reasoner
    from ..ui.glass import Glass
    from ..ui.grid import Grid
    from .noting import Noted


def _close(context: "Context", game: "Noted") -> None:
    context.navigator.pop()
    context.loader.drop("screens.why")
    context.loader.drop("ui.fact_view")
    game.came_back()


class Pondering(Screen):
    """The screen under it stays in view. Any press gives up, and costs nothing."""

    def __init__(self, context: "Context", game: "Noted", reasoner: "Reasoner") -> None:
        self._context = context
        self._game = game
        self._under = context.navigator.top
        self._reasoner: "Reasoner | None" = reasoner

    def press(self, button: int) -> None:
        self._stop()
        _close(self._context, self._game)

    def tick(self, elapsed: int, idle: int) -> None:
        context = self._context
        if context.coach.job:
            return
        fact = self._reasoner and self._reasoner.fact
        self._stop()
        if fact:
            self._game.gave_reason(fact)
            context.navigator.replace(Reason(context, self._game, fact))
            context.sound.play(sound.REVEALED)
        else:
            _close(context, self._game)
            context.refuse(words.NOTHING_NEW)

    def draw_grid(self, grid: "Grid") -> None:
        self._under.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._under.draw_glass(glass)
        glass.show_notice(common.THINKING)

    def _stop(self) -> None:
        self._context.coach.job = self._reasoner = None
        self._context.loader.drop("solver.reasons")
        self._context.loader.drop("solver.placing solver.proving")


class Reason(Screen):
    frame_ms = BLINK_MS

    def __init__(self, context: "Context", game: "Noted", fact: "Fact") -> None:
        self._context = context
        self._game = game
        self._fact = fact
        context.loader.collect()
        from ..ui.fact_view import FactView  # late, in the room that the prover has left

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
            _close(context, self._game)
        elif button == HISTORY:
            _close(context, self._game)
        else:
            self.turn(-1 if button == LEFT else 1)

    def draw_grid(self, grid: "Grid") -> None:
        self._view.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._view.draw_glass(glass)


def ask_why(context: "Context", game: "Noted") -> None:
    context.loader.load("solver.reasons")
    from ..solver.reasons import Reasoner

    reasoner = Reasoner(context.coach.workspace)
    reasoner.start(game.rules, game.board.history, GamePencil(context.save, game).knows)
    context.coach.job = reasoner
    context.navigator.push(Pondering(context, game, reasoner))
