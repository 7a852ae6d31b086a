"""The end of a solo game: won or lost, with the secret."""

from .. import words
from ..compat import TYPE_CHECKING, const
from ..saves.options import REVIEW
from ..solo import FIXED, HELPED, JUNIOR
from ..ui.ending_view import draw_code_above, draw_party, write_code
from .menu import Ending

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..shell.context import Context
    from ..solo import SoloGame
    from ..ui.board import Board
    from ..ui.catalogue import Text
    from ..ui.glass import Glass
    from ..ui.grid import Grid
    from .menu import Entry

_PARTY_MS = const(4000)


class ResultScreen(Ending):
    frame_ms = 400

    def __init__(
        self,
        context: "Context",
        game: "SoloGame",
        board: "Board",
        again: "Callable[[], None]",
        first: "Entry | None" = None,
    ) -> None:
        self._game = game
        self._board = board
        self._party_left = _PARTY_MS if game.won else 0
        self._shown = game.won or not game.flags & FIXED
        title: "Text"
        if game.won:
            title = (words.WON, game.rows_played) if game.rows_played > 1 else words.WON_AT_ONCE
            note = words.WITH_HELP if game.flags & HELPED else words.YOU_WIN
        else:
            title = words.LOST if game.rows_played == game.rules.rows else words.GAVE_UP
            note = words.CODE_WAS if self._shown else words.CODE_HIDDEN
        entries: "list[Entry]" = [first] if first else []
        entries.append((words.AGAIN, again))
        wanted = context.options.values[REVIEW]
        if wanted and self._shown and game.history and not game.flags & JUNIOR:
            entries.append((words.REVIEW, self._review))
        entries.append((words.FINISH if context.config.kiosk else words.HOME, self.back))
        super().__init__(context, title, entries, (note, 0, 0))

    def tick(self, elapsed: int, idle: int) -> None:
        self._party_left = max(self._party_left - elapsed, 0)

    def draw_glass(self, glass: "Glass") -> None:
        super().draw_glass(glass)
        if self._shown:
            write_code(glass, self._board, self._game.secret)

    def draw_grid(self, grid: "Grid") -> None:
        if self._party_left:
            draw_party(grid, self._board, self._party_left // self.frame_ms)
        elif self._shown:
            draw_code_above(grid, self._board, self._game.secret)
        else:
            self._board.draw_grid(grid)

    def _review(self) -> None:
        self.context.loader.load("screens.review")
        from .review import ReviewScreen

        self.context.navigator.push(ReviewScreen(self.context, self._game))
