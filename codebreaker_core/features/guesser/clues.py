"""Giving a row its clue."""

from ... import words as common
from ...buttons import CHECK, HISTORY, PLACE
from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...ui.board import Board
from ...ui.glass import TIP_MS
from . import words
from .view import draw_dialled, write_dial, write_dialled

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from .inquiry import Inquiry


class ClueDial(Screen):
    """The knob counts the exact marks, and then the misplaced ones."""

    glass_ms = TIP_MS
    tips: "Sequence[int]" = words.TIPS[:1]
    codes_left = 0

    def __init__(
        self,
        context: "Context",
        inquiry: "Inquiry",
        index: int,
        guess: bytes,
        answered: "Callable[[], None]",
    ) -> None:
        history = inquiry.history
        self.context = context
        self.inquiry = inquiry
        self._index = index
        self._guess = guess
        self._answered = answered
        clue = history[index][1] if index < len(history) else 0
        self._marks = bytearray(divmod(clue, 16))
        self._counting = 0
        self.grip()
        self._board = Board(context.config.grid, len(guess), history[:index])

    def turn(self, clicks: int) -> None:
        """Exact marks may push out misplaced ones, so any clue can be dialled from any other."""
        marks, pegs = self._marks, self._board.pegs
        most = pegs - marks[0] * self._counting
        marks[self._counting] = (marks[self._counting] + clicks) % (most + 1)
        marks[1] = min(marks[1], pegs - marks[0])

    def grip(self) -> None:
        """All of it, since another button may move to the other dial before this one is up."""
        self._gripped = self._counting << 8 | self._marks[0] << 4 | self._marks[1]

    def press(self, button: int) -> None:
        marks = self._marks
        if button == PLACE:
            self._counting = self._gripped >> 8
            marks[0], marks[1] = self._gripped >> 4 & 15, self._gripped & 15
        last = self._counting or marks[0] == self._board.pegs
        if button == HISTORY:
            self.back()
        elif button == CHECK or button == PLACE and last:
            self.inquiry.answer(self._index, self._guess, marks[0] * 16 + marks[1])
            self._answered()
        else:
            self._counting ^= 1

    def back(self) -> None:
        self.context.navigator.pop()

    def draw_grid(self, grid: "Grid") -> None:
        draw_dialled(grid, self._board, self._guess, self._marks)

    def draw_glass(self, glass: "Glass") -> None:
        write_dialled(glass, self._board, self._guess, self.codes_left)
        write_dial(glass, 0, words.EXACT, self._marks[0], not self._counting)
        write_dial(glass, 1, words.MISPLACED, self._marks[1], bool(self._counting))
        spell = glass.idle // TIP_MS
        tip = self.tips[spell // 2 % len(self.tips)]
        glass.show_notice(tip if spell & 1 else words.QUESTIONS[self._counting])

    def describe(self, description: "Description") -> None:
        def dial(counting: int, clicks: int) -> None:
            self._counting = counting
            self.turn(clicks)

        def offer(id: str, counting: int) -> None:
            action = description.offer(id, lambda: dial(counting, 1), words.COUNTED[counting])
            action.value, action.undo = self._marks[counting], lambda: dial(counting, -1)

        def type_in(digit: str) -> None:
            counting = self._counting
            if int(digit) <= self._board.pegs - self._marks[0] * counting:
                dial(counting, int(digit) - self._marks[counting])
                self._counting ^= 1

        description.title = common.ROW, self._index + 1
        description.say(self.codes_left and (common.CODES_LEFT, self.codes_left))
        description.show(self._board)
        description.guess = self._guess, self._marks[0] * 16 + self._marks[1]
        digits = b"01234567"[: self._board.pegs + 1]
        description.typing = digits, b"%d%d" % tuple(self._marks), self._counting
        description.take("type", type_in)
        offer("exact", 0)
        offer("misplaced", 1)
        description.chosen = description.ids[self._counting]
        description.offer_button("done", CHECK)
        description.offer_button("back", HISTORY)
