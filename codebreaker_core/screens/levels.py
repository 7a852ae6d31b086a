"""The choice of a level."""

from .. import words
from ..compat import TYPE_CHECKING
from ..rules import LEVELS, SOLO_LEVELS
from ..ui.pictures import draw_shape
from .menu import Menu, call

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.context import Context
    from ..ui.glass import Glass
    from ..ui.grid import Grid


class LevelMenu(Menu):
    def __init__(self, context: "Context", choose: "Callable[[int], None]") -> None:
        self._rules = [LEVELS[name] for name in SOLO_LEVELS]
        self._shapes = [(words.SHAPE, rules.pegs, rules.colours) for rules in self._rules]
        levels = range(len(SOLO_LEVELS))
        entries = [(words.LEVEL_NAMES[level], call(choose, level)) for level in levels]
        super().__init__(context, words.LEVELS, entries)

    def draw_glass(self, glass: "Glass") -> None:
        self.view.draw_glass(glass, self._shapes[self.view.chosen])

    def draw_grid(self, grid: "Grid") -> None:
        rules = self._rules[self.view.chosen]
        draw_shape(grid, rules.pegs, rules.colours)
