"""The rounds of a duel on two boards: the clues, the player's turn, and the wait."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...ui import sound
from ...ui.board import SHORT_LIST
from ...ui.canvas import WIDTH
from ...ui.clues import draw_latest, labelled, write_answer, write_pegs, write_rows
from ...ui.glass import TIP_MS
from ...ui.short_list import list_in_a_pause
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

# The guess stays in place for so long, so the code does not flash up before a prompt answer.
_GLIMPSE_MS = const(1000)


class WaitingInPlay(Waiting):
    """It shows the player's guess over their own rows, and then their code over the opponent's."""

    glass_ms = TIP_MS

    def __init__(
        self,
        context: "Context",
        halves: "Sequence[Half]",
        their_side: int,
        guess: bytes,
        entries: "list[Entry]",
    ) -> None:
        """Its own entry goes before the last two, which lead away."""
        entries.insert(-2, (words.SHOW_ROWS[1], self.back))
        super().__init__(context, words.WAITING_FOR[their_side], 0, entries)
        self._their_side = their_side
        size, theirs = context.config.grid, halves[their_side]
        self._boards = halves[1 - their_side].board(size), theirs.board(size)
        self._tops = guess, theirs.target
        self._at_code = 0
        self._turns_in = _GLIMPSE_MS

    def tick(self, elapsed: int, idle: int) -> None:
        if self._turns_in > 0:
            self._turns_in -= elapsed
            if self._turns_in <= 0:
                self.back()
                self.context.redraw()

    def back(self) -> None:
        """HISTORY turns to the other half, as it does in a turn."""
        self.view.labels[-3] = words.SHOW_ROWS[self._at_code]  # type: ignore[index]
        self._at_code ^= 1
        self._turns_in = 0

    def draw_grid(self, grid: "Grid") -> None:
        board, top = self._boards[self._at_code], self._tops[self._at_code]
        if self._at_code:
            board.draw_under(grid, top)
        else:  # where they were during the turn
            board.draw_pegs(grid, board.size, board.size, top)
            board.draw_rows(grid, 2 * board.size + 1, most=SHORT_LIST)

    def draw_glass(self, glass: "Glass") -> None:
        at_code, side = self._at_code, self._their_side
        board = self._boards[at_code]
        whose = duel_words.ROWS_OF[side if at_code else 1 - side]
        if list_in_a_pause(glass, board, whose, duel_words.TURNS[side]):
            self.view.draw_button(glass)
            return
        super().draw_glass(glass)
        if self.trouble:
            return
        if labelled(glass):
            glass.right(WIDTH, 2, common.LOCK if at_code else common.WAIT)
            write_pegs(glass, board, 0, 2, self._tops[at_code])
            write_rows(glass, board, 4, 1)
        elif at_code:
            glass.left(0, 2, words.IN_THE_BOX)
            if board.history:
                glass.left(0, 4, words.THEIR_GUESS)
                write_answer(glass, board, 4, len(board.history) - 1)
        elif board.history:
            draw_latest(glass, board)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.hide("entry %d" % (len(self.view.labels) - 3))  # both halves are described
        mine, theirs = self._boards
        side = self._their_side
        description.show(mine, b"", duel_words.ROWS_OF[1 - side]).unscored = self._tops[0]
        shown = description.show(theirs, self._tops[1], duel_words.ROWS_OF[side])
        shown.code_name = duel_words.MY_CODE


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
        navigator.reset(WaitingInPlay(context, halves, their_side, seat.mine.guesses[-1], entries))
    elif seat.rounds_played():
        context.sound.play(sound.REVEALED)
        go_on = duel_words.GO_ON, lambda: navigator.replace(turn())
        navigator.reset(Reveal(context, halves, go_on))
    else:
        navigator.reset(turn())
