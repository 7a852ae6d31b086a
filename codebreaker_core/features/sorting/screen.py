"""It plays over a learner's first game with sorted clues. A gesture cuts it short, and acts."""

from ...compat import TYPE_CHECKING
from ...saves.sorting import SEEN, sorting
from ...shell.screen import Screen
from ...ui import sound
from . import words
from .view import FRAME_MS, FRAMES, SortingView

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..play.screen import PlayScreen


class SortingScreen(Screen):
    def __init__(self, context: "Context", game: "PlayScreen") -> None:
        self._context = context
        self._game = game
        self._view = SortingView(context.config.grid)
        self._played = 0  # ms
        self.holds = game.holds

    def turn(self, clicks: int) -> None:
        self._context.navigator.pop()
        self._game.turn(clicks)

    def grip(self) -> None:
        self._game.grip()

    def press(self, button: int) -> None:
        self._context.navigator.pop()
        self._game.press(button)

    def hold(self, button: int) -> None:
        self._context.navigator.pop()
        self._game.hold(button)

    def tick(self, elapsed: int, idle: int) -> None:
        context, view = self._context, self._view
        context.tell(0)  # the game's notice is not about this
        self._played += min(elapsed, FRAME_MS)  # so that loading skips nothing
        frame = self._played // FRAME_MS
        if frame == FRAMES:
            context.navigator.pop()
        elif frame != view.frame:
            before, view.frame = view.lined_up(), frame
            if view.lined_up() > before:
                context.sound.play(sound.PLACED)
            context.redraw()

    def draw_grid(self, grid: "Grid") -> None:
        self._view.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._game.view.draw_header(glass)
        if not glass.covered:  # a hold's bar would cut through its marks
            self._view.draw_glass(glass)

    def describe(self, description: "Description") -> None:
        description.say(words.MEANING)
        self._view.describe(description)
        description.offer("next", self._context.navigator.pop)
        description.chosen = "next"


def start(context: "Context", game: "PlayScreen") -> None:
    sorting(context.save).keep_number(0, SEEN)
    context.navigator.push(SortingScreen(context, game))
