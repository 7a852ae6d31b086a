"""The rounds of a duel on two boards: the clues, the player's turn, and the wait."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...ui import sound
from ...ui.canvas import WIDTH
from ...ui.clues import write_pegs, write_rows
from ..duel import words as duel_words
from ..duel.reveal import Reveal
from ..duel.turn import DuelTurn
from ..menu.screen import confirm
from . import words
from .halves import halves_at
from .waiting import Waiting

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...remote.seat import Seat
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..duel.half import Half
    from ..menu.screen import Entry


class WaitingInPlay(Waiting):
    """It shows the player's own code with the opponent's rows, or else the player's rows."""

    def __init__(
        self,
        context: "Context",
        halves: "Sequence[Half]",
        their_side: int,
        entries: "list[Entry]",
    ) -> None:
        """Its own entry goes before the last two, which lead away."""
        entries.insert(-2, (words.SHOW_ROWS[0], self.back))
        super().__init__(context, words.WAITING_FOR[their_side], 0, entries)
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
        if self.trouble:
            return
        if self._code:
            write_pegs(glass, self._board, 0, 2, self._code)
            glass.right(WIDTH, 2, common.LOCK)
            write_rows(glass, self._board, 4, 1)
        else:
            write_rows(glass, self._board, 2, 2)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.hide("entry %d" % (len(self.view.labels) - 3))  # both halves are described
        for side in (1 - self._their_side, self._their_side):
            half = self._halves[side]
            board = half.board(self.context.config.grid)
            description.show(board, half.target, duel_words.ROWS_OF[side])


def start(
    context: "Context",
    seat: "Seat",
    guessed: "Callable[[bytes], None]",
    resigned: "Callable[[], None]",
    entries: "list[Entry]",
) -> None:
    """The `entries` are for the wait."""

    def turn() -> DuelTurn:
        screen = DuelTurn(context, halves, 1 - their_side, guessed, resigned)
        screen.view.uncovered = True
        return screen

    navigator, halves = context.navigator, halves_at(seat)
    their_side = int(seat.is_white())
    if not seat.may_guess():
        label, question = duel_words.RESIGN
        entries.append((label, lambda: confirm(context, question, resigned)))
        navigator.reset(WaitingInPlay(context, halves, their_side, entries))
    elif seat.rounds_played():
        context.sound.play(sound.REVEALED)
        go_on = duel_words.GO_ON, lambda: navigator.replace(turn())
        navigator.reset(Reveal(context, halves, go_on))
    else:
        navigator.reset(turn())
