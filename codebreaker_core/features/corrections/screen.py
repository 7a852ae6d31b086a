"""Going through the clues, or being told the code, to find the clue that is wrong."""

from ... import words as common
from ...buttons import CHECK, HISTORY, LEFT, PLACE, RIGHT
from ...compat import TYPE_CHECKING
from ...scoring import score
from ...shell.screen import Screen
from ...ui import sound
from ...ui.board import Board
from ...ui.clues import repeat_rule
from ...ui.grid import BLINK_MS
from ..guesser.clues import ClueDial
from ..guesser.own_row import OwnRow
from ..guesser.screens import ask_to_quit, think
from ..menu.screen import Gate
from . import words
from .view import draw_checked, write_checked

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..guesser.inquiry import Inquiry


class Contradiction(Gate):
    def __init__(self, context: "Context", inquiry: "Inquiry", suspects: "Sequence[int]") -> None:
        entries = (
            (words.FIND_IT, lambda: _check_clues(context, inquiry, suspects)),
            (words.SEE_ALL, lambda: _check_clues(context, inquiry, ())),
            (common.HOME, lambda: ask_to_quit(context, inquiry)),
            (words.TELL_CODE, lambda: _ask_for_code(context, inquiry)),
        )
        note = words.ONE_WRONG if suspects else words.SEVERAL_WRONG
        super().__init__(context, words.NO_CODE, entries, note, words.PUZZLED)
        context.sound.play(sound.REFUSED)


class CluePicker(Screen):
    """It goes through `rows`, the newest first."""

    frame_ms = BLINK_MS

    def __init__(
        self,
        context: "Context",
        inquiry: "Inquiry",
        rows: "Sequence[int]",
        answered: "Callable[[], None]",
        all_right: "Callable[[], None]",
    ) -> None:
        self._context = context
        self._all_right = all_right
        self._inquiry = inquiry
        self._rows = rows
        self._answered = answered
        self._board = Board(context.config.grid, inquiry.rules.pegs, inquiry.history)
        self._among = [words.PLACE_AMONG, 1, len(rows)]
        self._gripped = 0
        self.turn(0)

    def turn(self, clicks: int) -> None:
        self._among[1] = (self._among[1] - 1 + clicks) % len(self._rows) + 1
        self._board.focus = self._rows[-self._among[1]]

    def grip(self) -> None:
        self._gripped = self._among[1]

    def press(self, button: int) -> None:
        context, inquiry = self._context, self._inquiry
        if button == HISTORY:
            context.navigator.pop()
        elif button == RIGHT and self._among[1] == len(self._rows):
            self._all_right()
        elif button in (LEFT, RIGHT):
            self.turn(-1 if button == LEFT else 1)
        else:
            self.turn(self._gripped - self._among[1] if button == PLACE else 0)
            row = self._board.focus
            guess = inquiry.history[row][0]
            context.navigator.push(ClueDial(context, inquiry, row, guess, self._answered))

    def draw_grid(self, grid: "Grid") -> None:
        draw_checked(grid, self._board)

    def draw_glass(self, glass: "Glass") -> None:
        write_checked(glass, self._board, words.SUSPECT, self._among)
        glass.show_notice(words.YES_OR_NO)
        glass.describe_spot(0, 48, 6, 2, "act", "yes")
        glass.describe_spot(48, 128, 6, 2, "act", "no")

    def describe(self, description: "Description") -> None:
        description.title = words.SUSPECT, self._board.focus + 1
        description.show(self._board)
        description.offer_button("yes", RIGHT)
        description.offer_button("no", CHECK)
        description.offer_button("back", HISTORY)


class OwnCode(OwnRow):
    """The player gives the secret away, to learn which clue was wrong."""

    leaving = words.KEEP_CODE
    full_rows_only = True
    takes_double_press = False

    def __init__(
        self, context: "Context", inquiry: "Inquiry", made: "Callable[[bytes], None]"
    ) -> None:
        super().__init__(context, inquiry, made)
        self.board.history = []
        self.view.heading = common.LOCK
        self.view.notes = list(words.OWN_CODE_NOTES)

    def submit(self, row: bytes) -> None:
        if self.rules.secret_fault(row):
            self.context.refuse(repeat_rule(self.rules))
            self.reject()
        else:
            self._made(row)

    def leave(self) -> None:
        self.context.navigator.pop()

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title, description.lines = self.view.notes[0], [(self.view.notes[1],)]
        description.boards[0].code, description.boards[0].allowed = None, 1


def _check_clues(context: "Context", inquiry: "Inquiry", suspects: "Sequence[int]") -> None:
    rows = suspects or list(range(len(inquiry.history)))
    navigator = context.navigator

    def all_right() -> None:
        navigator.pop()
        if suspects:  # one of them is wrong, and only the code can show which
            _ask_for_code(context, inquiry)

    navigator.push(CluePicker(context, inquiry, rows, lambda: think(context, inquiry), all_right))


def _ask_for_code(context: "Context", inquiry: "Inquiry") -> None:
    context.navigator.push(
        OwnCode(context, inquiry, lambda code: _name_slip(context, inquiry, code))
    )


def _name_slip(context: "Context", inquiry: "Inquiry", code: bytes) -> None:
    """The first row whose clue the player's own code would not give."""
    rows = [at for at, (guess, clue) in enumerate(inquiry.history) if score(code, guess) != clue]
    if not rows:
        think(context, inquiry)
        return
    guess = inquiry.history[rows[0]][0]
    clue = score(code, guess)

    def put_right() -> None:
        inquiry.answer(rows[0], guess, clue)
        _name_slip(context, inquiry, code)

    entries = ((words.PUT_RIGHT, put_right), (words.NOT_NOW, lambda: think(context, inquiry)))
    note = (words.SHOULD_BE,) + divmod(clue, 16)
    while len(context.navigator.screens) > 1:
        context.navigator.pop()
    context.navigator.replace(
        Gate(context, (words.WRONG_ROW, rows[0] + 1), entries, note, words.PUZZLED)
    )


def start(context: "Context", inquiry: "Inquiry", suspects: "Sequence[int] | None" = None) -> None:
    """`suspects` are given when no code fits: the rows that could be the one wrong clue."""
    if suspects is None:
        _check_clues(context, inquiry, ())
    else:
        context.navigator.reset(Contradiction(context, inquiry, suspects))
