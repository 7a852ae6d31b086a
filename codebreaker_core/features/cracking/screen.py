"""The computer cracks a code, a row every so often."""

from ...compat import TYPE_CHECKING, const
from ...computer import MASTER, Computer
from ...game import Game
from ...rules import random_below
from ...shell.screen import Screen
from ...ui.board import Board

if TYPE_CHECKING:
    from ...rules import Rules
    from ...shell.context import Context
    from ...ui.grid import Grid

_ROW_MS = const(1500)


class CrackingScreen(Screen):
    waited: int  # since the last row

    def __init__(self, context: "Context") -> None:
        """`crack` starts a game."""
        self.context = context
        context.coach.on_call = True

    def crack(self, rules: "Rules", secret: "bytes | None") -> None:
        self.game = Game(rules, secret)
        self.board = Board(self.context.config.grid, rules.pegs, self.game.history)
        self._computer = Computer(rules, MASTER, random_below(1 << 24))
        self._think()

    def over(self) -> bool:
        return self.game.won or self.game.lost

    def played(self) -> None:
        """A row has appeared."""

    def tick(self, elapsed: int, idle: int) -> None:
        self.waited = min(self.waited + elapsed, 60_000)
        if self._guess and self.waited >= _ROW_MS:
            self.game.play(self._guess)
            self.played()
            self._think()

    def thought(self) -> None:
        coach = self.context.coach
        self.remaining = coach.search.remaining
        if not coach.busy:
            self._guess = self._computer.guess(coach.search)

    def draw_grid(self, grid: "Grid") -> None:
        self.board.draw_under(grid, self.game.secret)

    def _think(self) -> None:
        self._guess = b""
        self.waited = 0
        self.remaining = -1
        self.context.redraw()
        if not self.over():
            self.context.coach.ask(*self._computer.question(self.game.history))
