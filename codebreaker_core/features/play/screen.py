"""The controls of the current row and of history, which every game shares."""

import os

from ... import words as common
from ...buttons import CHECK, HISTORY, LEFT, PLACE, RIGHT
from ...compat import TYPE_CHECKING, const
from ...editor import RowEditor
from ...saves.progress import Progress
from ...shell.screen import Screen
from ...ui import sound
from ...ui.board import ALL_MARKS, Board
from ...ui.clues import repeat_rule
from ...ui.glass import TIP_MS
from ..menu.screen import confirm
from ..registry import PAUSE
from . import words
from .view import PlayView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...compat import History
    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_FRESH_MS = const(2500)


class PlayScreen(Screen):
    """A mode supplies `submit`."""

    holds: "tuple[int, ...]" = common.HOLDS
    long_hold = words.CLEAR_ROW
    glass_ms = TIP_MS
    view_class = PlayView
    leaving = words.GIVE_UP  # the pause menu's entry, and its question
    full_rows_only = coached = False
    last_row_full = takes_double_press = True

    def __init__(self, context: "Context", rules: "Rules", history: "History") -> None:
        self.context = context
        self.rules = rules
        self.board = Board(context.config.grid, rules.pegs, history)
        self.editor = RowEditor(rules.pegs, rules.colours)
        self.view = self.view_class(rules, self.board, self.editor)
        self.view.notes = [(words.GOAL, rules.pegs), repeat_rule(rules)]
        self.gripped = 1
        self._arriving = 0  # ms since the latest clue began to arrive
        self._begun = False
        self._spins = b""
        self._spun = self._due = 0
        self._left_at = -1  # the row where history was last left
        self._rejected = False  # the row is still there to be seen, but typing begins a new one

    def submit(self, row: bytes) -> None:
        raise NotImplementedError

    def opened(self) -> None:
        """It is on top, and is about to be drawn for the first time."""

    def leave(self) -> None:
        Progress(self.context.save).end()
        self.context.navigator.leave()

    def hint(self) -> None:
        self.context.refuse(words.NO_HINTS)

    def extras(self) -> "list[tuple[int, Callable[[], None]]]":
        """The pause menu's last entries."""
        return []

    def doubt(self, row: bytes) -> "Text":
        """A reason to ask for a second CHECK, or 0. It may put the row concerned in focus."""
        for index, (guess, _) in enumerate(self.board.history):
            if guess == row:
                self.board.focus = index
                return words.ASK_REPEAT, index + 1
        return 0 if min(row) else words.ASK_GAPS

    def reject(self) -> None:
        """The whole row is wrong. The arrows choose a peg to change, and all else starts again."""
        self._rejected = self.context.navigator.surprised = True

    def empty_row(self) -> bytes:
        return bytes(self.rules.pegs)

    def keep_quiet(self) -> None:
        """Start every peg from a random colour, or the clicks of the knob could be counted."""
        self._draw_spins()
        self._spin()

    def suspend(self) -> None:
        Progress(self.context.save).keep_draft(self.editor.row)

    def restore_draft(self) -> None:
        self.takes_double_press = False  # or the row could be played before it has been seen
        draft = Progress(self.context.save).draft(self.rules.pegs)
        if 0 < max(draft) <= self.rules.colours:
            self.editor.copy_row(draft)

    def interrupt(self) -> None:
        """Any gesture withdraws a question."""
        self.view.question = 0
        self.view.fresh = False
        self.board.arrived = ALL_MARKS
        if not self.view.browsing:
            self.board.focus = -1

    def tick(self, elapsed: int, idle: int) -> None:
        board = self.board
        if not self._begun:
            self._begun = True
            self.takes_double_press = False  # a return to it shows a row that must be seen
            self.opened()
        if self.view.fresh and idle >= _FRESH_MS:
            self.view.fresh = False
            self.context.redraw()
        if board.arrived < ALL_MARKS:
            self._arriving += elapsed
            if self._arriving >= board.arrived * sound.MARK_MS:
                more = board.arrived < self._due
                board.arrived = board.arrived + 1 if more else ALL_MARKS
                if more:
                    self.context.redraw()

    def turn(self, clicks: int) -> None:
        self.interrupt()
        if self.view.browsing:
            self.board.move_focus(clicks)
        else:
            self._start_again()
            self.editor.turn(clicks)

    def grip(self) -> None:
        self.gripped = self.editor.colour

    def press(self, button: int) -> None:
        view = self.view
        asked = bool(view.question)
        self.interrupt()
        if button == PLACE and not view.browsing:
            self._start_again()
        self._rejected = self._rejected and button == HISTORY
        if view.browsing:
            self._browse(button)
        elif button == PLACE:
            self.editor.place(self.gripped)
            self.context.sound.play(sound.PLACED)
            self._spin()
        elif button == CHECK:
            self.check(asked)
        elif button != HISTORY:
            self.editor.move(-1 if button == LEFT else 1)
        elif self.board.history:
            view.browsing = True
            self.board.focus = self._left_at % len(self.board.history)
        else:
            self.context.refuse(words.NO_HISTORY)

    def hold(self, button: int) -> None:
        self.interrupt()
        self._close_history()
        self._rejected = self._rejected and button != PLACE
        if button == CHECK:
            self.context.visit(PAUSE, self)
        elif button == LEFT:
            self.hint()
        elif button == RIGHT:
            self._edited(self.editor.fill(), sound.PLACED, words.ROW_FULL)
            self._spin()
        elif button == PLACE:
            self._edited(self.editor.clear_peg(), sound.CLEARED, words.NOTHING_TO_CLEAR)

    def hold_longer(self) -> None:
        self.editor.clear_rest()
        self.context.sound.play(sound.CLEARED)

    def undo(self) -> None:
        self._rejected = False
        self._edited(self.editor.undo(), sound.CLEARED, words.NOTHING_TO_UNDO)

    def check(self, asked: bool) -> None:
        editor, refuse = self.editor, self.context.refuse
        if editor.turned and not editor.row[editor.cursor]:  # a brushed knob changes no peg
            editor.place(editor.colour)
            self._spin()
        editor.turned = False
        row, played = bytes(editor.row), len(self.board.history)
        if not max(row):
            refuse(words.ROW_EMPTY)
        elif not min(row) and self.full_rows_only:
            refuse(words.ONLY_FULL)
        elif not min(row) and self.last_row_full and played + 1 == self.rules.rows:
            refuse(words.LAST_ROW_FULL)
        else:
            self.view.question = 0 if asked else self.doubt(row)
            self.view.advice = words.ASK_AGAIN
            if self.view.question:
                self.context.navigator.surprised = True
            else:
                self.submit(row)

    def start_row(self) -> None:
        self.editor.start_row()

    def next_row(self) -> None:
        """The clue arrives a mark at a time, each with its note."""
        self.start_row()
        self.context.collect_in_a_pause()
        tune = sound.clue_tune(self.board)
        self.context.sound.play(tune)
        self._due = len(tune) // 4
        self.board.arrived = 1
        self.view.fresh = True
        self._arriving = 0

    def draw_grid(self, grid: "Grid") -> None:
        self.view.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self.view.draw_glass(glass)

    def _start_again(self) -> None:
        if self._rejected:
            self._rejected = False
            self.editor.cursor = 0
            self.editor.copy_row(self.empty_row())

    def _draw_spins(self) -> None:
        self._spins = os.urandom(23)

    def _spin(self) -> None:
        if self._spins:
            self._spun = (self._spun + 1) % len(self._spins)
            self.editor.colour = self._spins[self._spun] % self.rules.colours + 1

    def _edited(self, changed: bool, tune: bytes, refusal: int) -> None:
        if changed:
            self.context.sound.play(tune)
        else:
            self.context.refuse(refusal)

    def _browse(self, button: int) -> None:
        view = self.view
        guess = self.board.history[self.board.focus][0]
        if button in (LEFT, RIGHT):
            view.picked = (view.picked + (-1 if button == LEFT else 1)) % len(guess)
            return
        if button == CHECK:
            self.editor.copy_row(guess)
        elif button == PLACE:
            if not guess[view.picked]:
                self.context.refuse(words.NOTHING_TO_COPY)
                return
            self.editor.copy_peg(guess[view.picked])
        if button != HISTORY:
            self.context.sound.play(sound.PLACED)
        self._close_history()

    def _close_history(self) -> None:
        if self.view.browsing:
            self._left_at = self.board.focus
            self.view.browsing = self.editor.turned = False
            self.board.focus = -1

    def describe(self, description: "Description") -> None:
        def edit(action: "Callable[..., None]") -> "Callable[..., None]":
            def obey(*values: int) -> None:
                self.interrupt()
                self._close_history()
                action(*values)

            return obey

        def place(colour: int) -> None:
            self.turn(colour - self.editor.colour)
            description.press(PLACE)

        def go_to(slot: int) -> None:
            self._rejected = False
            self.editor.move(slot - self.editor.cursor)

        def copy(row: int, slot: int = -1) -> None:
            self.view.browsing = True
            self.board.focus, self.view.picked = row, max(slot, 0)
            description.press(CHECK if slot < 0 else PLACE)
            self._close_history()

        self.view.describe(description)
        description.take("colour", edit(place))
        description.take("slot", edit(go_to))
        description.take("copy row", edit(copy))
        description.take("copy peg", edit(copy))
        description.offer("check", self.describe_check)
        description.offer("undo", edit(self.undo))
        description.offer_hold("clear", PLACE)
        description.offer_hold("hint", LEFT)
        description.offer_hold("menu", CHECK)
        label, question = self.leaving
        description.offer("leave", lambda: confirm(self.context, question, self.leave), label)
        if self.view.browsing:
            description.offer_button("back", HISTORY)

    def describe_check(self) -> None:
        self._close_history()
        self.press(CHECK)
