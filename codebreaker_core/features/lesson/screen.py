"""Learning by doing: a game of Starter in which each step shows one thing."""

from ... import words as common
from ...buttons import CHECK, PLACE
from ...compat import TYPE_CHECKING, const
from ...rules import LEVELS, STARTER
from ...saves.lesson import Lesson
from ...saves.sorting import DUE, sorting
from ...scoring import score
from ...solo import junior_marks
from ...ui import sound
from ...ui.grid import BLINK_MS
from ..ending.screen import Celebration
from ..ending.view import Party
from ..play.screen import PlayScreen
from ..registry import SOLO
from . import words
from .view import LessonView

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass

# The first row earns one mark of each kind, in this order: exact, misplaced, absent.
_FIRST_ROW = b"\1\2\3"
_CODE = b"\1\4\2"
# The steps: three pegs and CHECK, the three marks, then the code's three pegs and CHECK.
_MARKS = const(4)
_SECOND_ROW = const(7)
_LAST = const(10)
_HIDING_MS = const(8 * BLINK_MS)


class LessonScreen(PlayScreen):
    holds = words.HOLDS
    long_hold = 0
    frame_ms = glass_ms = BLINK_MS
    leaving = words.LEAVE
    view_class = LessonView
    view: LessonView

    def __init__(self, context: "Context", step: int) -> None:
        super().__init__(context, LEVELS["starter"], [])
        self.view.heading = words.HEADING
        self.view.code = _CODE
        self.view.hiding = not step
        self._enter(step)

    def interrupt(self) -> None:
        super().interrupt()
        self.view.hiding = False

    def tick(self, elapsed: int, idle: int) -> None:
        super().tick(elapsed, idle)
        if self.view.hiding and idle >= _HIDING_MS:
            self.view.hiding = False
            self.context.redraw()

    def turn(self, clicks: int) -> None:
        if self.view.pointed < 0:
            super().turn(clicks)

    def press(self, button: int) -> None:
        self.interrupt()
        editor = self.editor
        if self.view.pointed >= 0:
            self._advance()
        elif min(editor.row):
            if button != CHECK:
                self.context.sound.play(sound.REFUSED)
            elif self._step == _LAST:
                self._finish()
            else:
                self._advance()
                self.next_row()
        elif button in (PLACE, CHECK) and self._wanted(button):
            self.context.sound.play(sound.PLACED)
            self._advance()
            if button == CHECK and min(editor.row):  # as in a game, it has placed the last peg
                self.press(CHECK)
        else:
            self.context.sound.play(sound.REFUSED)

    def undo(self) -> None:
        self._enter(max(self._step - 1, 0))

    def suspend(self) -> None:
        """The step is saved already, and it says what the row is."""

    def draw_glass(self, glass: "Glass") -> None:
        view, editor = self.view, self.editor
        if view.hiding:
            view.draw_hidden(glass)
        elif view.pointed >= 0:
            view.draw_mark(
                glass, words.MEANINGS[view.pointed], words.DIAGRAMS[view.pointed], words.GO_ON
            )
        elif min(editor.row):
            view.draw_move(glass, words.PRESSING, words.PRESS_CHECK)
        elif editor.colour == view.target[editor.cursor]:
            view.draw_move(glass, words.PRESSING, words.PRESS_PLACE)
        else:
            view.draw_move(glass, words.TURNING, words.TURN)

    def _wanted(self, button: int) -> bool:
        editor = self.editor
        colour = self.gripped if button == PLACE else editor.turned and editor.colour
        return colour == self.view.target[editor.cursor]

    def _advance(self) -> None:
        kiosk = self.context.config.kiosk
        if kiosk and self._step + 1 == _SECOND_ROW:
            sorting(self.context.save).keep_number(0, DUE)
            self.leave()
            return
        self._enter(self._step + 1)
        self.context.collect_in_a_pause()
        self.context.navigator.surprised = _MARKS <= self._step <= _SECOND_ROW
        if not kiosk:
            Lesson(self.context.save).keep_step(self._step)

    def _enter(self, step: int) -> None:
        self._step = step
        view = self.view
        played = [_FIRST_ROW] * (step >= _MARKS)
        self._show_rows(played)
        view.pointed = step - _MARKS if _MARKS <= step < _SECOND_ROW else -1
        view.target = _CODE if played else _FIRST_ROW
        placed = max(step - _SECOND_ROW, 0) if played else step
        self.editor.cursor = min(placed, 2)
        self.editor.copy_row(view.target[:placed] + bytes(3))

    def _show_rows(self, rows: "list[bytes]") -> None:
        self.board.history[:] = [(row, score(_CODE, row)) for row in rows]
        self.board.mark_each_peg([junior_marks(_CODE, row) for row in rows])

    def _keep_finished(self) -> None:
        save = self.context.save
        with save.together():
            sorting(save).keep_number(0, DUE)
            Lesson(save).finish()

    def _finish(self) -> None:
        context, navigator = self.context, self.context.navigator
        context.once_shown = self._keep_finished  # a cut would only repeat the last step
        self._show_rows([_FIRST_ROW, _CODE])
        entries = (
            (words.PLAY, lambda: navigator.switch(SOLO, STARTER)),
            (common.HOME, navigator.home),
        )
        navigator.reset(Celebration(context, Party(self.board, _CODE, 3), words.DONE, entries))

    def describe(self, description: "Description") -> None:
        super().describe(description)
        view, editor = self.view, self.editor
        description.lines, description.notes = [], None
        description.withdraw("slot", "copy row", "copy peg")
        if view.pointed >= 0:
            description.withdraw_all()
            description.boards[0].code = view.code
            colour = description.colour_names[self.board.history[0][0][view.pointed]]
            description.title = colour
            description.say(words.MEANINGS[view.pointed])
            description.offer_button("next", PLACE)
            description.chosen = "next"
            description.offer_hold("menu", CHECK)
        elif min(editor.row):
            description.say(words.PRESS_CHECK)
            description.chosen = "check"
        else:
            description.wanted = view.target[editor.cursor]


def start(context: "Context", _: int) -> None:
    if not context.config.kiosk:
        Lesson(context.save).begin()
    context.navigator.push(LessonScreen(context, 0))


def resume(context: "Context") -> None:
    context.navigator.push(LessonScreen(context, min(Lesson(context.save).step(), _LAST)))
