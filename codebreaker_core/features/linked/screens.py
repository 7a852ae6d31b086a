"""The screens of a player who can do nothing until the other has moved."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...saves.progress import Progress
from ...ui.canvas import WIDTH
from ...ui.clues import write_pegs, write_rows
from ..duel import words as duel_words
from ..duel.cards import DuelEnd
from ..menu.screen import Gate
from . import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..duel.half import Half
    from ..menu.screen import Entry

_STARTLED_MS = const(1000)


class Waiting(Gate):
    """A `note` stands in the place of the code and the latest row."""

    def __init__(
        self, context: "Context", title: int, note: int, entries: "Sequence[Entry]"
    ) -> None:
        super().__init__(context, title, entries)
        self.note = note
        self._picture = title

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(self._picture)

    def draw_glass(self, glass: "Glass") -> None:
        glass.centre(0, self.view.title)
        if self.note:
            glass.paragraph(0, 2, self.note)
        self.view.draw_button(glass)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.say(self.note)


class WaitingInPlay(Waiting):
    """It shows the player's own code with the opponent's rows, or else the player's rows."""

    def __init__(
        self,
        context: "Context",
        title: int,
        halves: "Sequence[Half]",
        their_side: int,
        entries: "list[Entry]",
    ) -> None:
        """Its own entry goes before the last two, which lead away."""
        entries.insert(-2, (words.SHOW_ROWS[0], self.back))
        super().__init__(context, title, 0, entries)
        self._halves, self._their_side = halves, their_side
        theirs, mine = halves[their_side], halves[1 - their_side]
        self._board, self._other_board = [
            half.board(context.config.grid) for half in (theirs, mine)
        ]
        self._code, self._other_code = theirs.target, b""

    def back(self) -> None:
        """HISTORY turns to the other half, as it does in a turn."""
        self._board, self._other_board = self._other_board, self._board
        self._code, self._other_code = self._other_code, self._code
        self.view.labels[-3] = words.SHOW_ROWS[not self._code]  # type: ignore[index]

    def draw_grid(self, grid: "Grid") -> None:
        self._board.draw_under(grid, self._code)

    def draw_glass(self, glass: "Glass") -> None:
        super().draw_glass(glass)
        if self.note:
            return
        if self._code:
            write_pegs(glass, self._board, 0, 2, self._code)
            glass.right(WIDTH, 2, common.LOCK)
            write_rows(glass, self._board, 4, 1)
        else:
            write_rows(glass, self._board, 2, 2)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        for side in (1 - self._their_side, self._their_side):
            half = self._halves[side]
            board = half.board(self.context.config.grid)
            description.show(board, half.target, duel_words.ROWS_OF[side])


class LinkedEnd(DuelEnd):
    _deaf_ms = 0

    def interrupt(self) -> None:
        """It has come in the middle of a row, so the next press is meant for that."""
        self._deaf_ms = _STARTLED_MS

    def tick(self, elapsed: int, idle: int) -> None:
        self._deaf_ms = max(self._deaf_ms - elapsed, 0)

    def press(self, button: int) -> None:
        if not self._deaf_ms:
            super().press(button)

    def back(self) -> None:
        Progress(self.context.save).end()
        super().back()
