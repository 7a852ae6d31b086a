"""Waits for the rows whose clue may be wrong. The screen under it stays in view."""

from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...solver.suspects import Suspects

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...compat import History
    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

    Found = Callable[[Sequence[int]], None]


class Searching(Screen):
    def __init__(self, context: "Context", suspects: Suspects, found: "Found") -> None:
        self._coach = context.coach
        self._under = context.navigator.top
        self._coach.job = self._suspects = suspects
        self._found = found

    def tick(self, elapsed: int, idle: int) -> None:
        if not self._coach.job:
            self._found(self._suspects.rows)

    def draw_grid(self, grid: "Grid") -> None:
        self._under.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._under.draw_glass(glass)

    def describe(self, description: "Description") -> None:
        self._under.describe(description)


def start(context: "Context", rules: "Rules", history: "History", found: "Found") -> None:
    suspects = Suspects(context.coach.workspace)
    suspects.start(rules, history)
    context.navigator.push(Searching(context, suspects, found))
