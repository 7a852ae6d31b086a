"""Learning by doing: a tiny game in which each step asks for one thing."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import Rules
from ...saves.lesson import Lesson
from ...scoring import score
from ...screens.menu import Ending
from ...screens.play import PlayScreen
from ...ui import sound
from .. import SOLO
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...ui.catalogue import Text

_RULES = Rules(3, 4, 30, 3)
_SECRET = b"\3\1\3"
# What each step waits for: a row to be made, or one of these.
_CHECK, _READ = b"check", b"read"
_WIN = b"win"
_GOALS = (
    (b"\1\0\0", b"\1\2\0", b"\1\2\3", _CHECK, _READ, _READ)
    + (b"\1\2\3", b"\0\2\3", b"\3\2\3", _CHECK, _WIN)
)  # fmt: skip
_KIOSK_STEPS = 6


class LessonScreen(PlayScreen):
    holds = common.HOLDS_WITHOUT_HINT
    leaving = words.LEAVE
    full_rows_only = True

    def __init__(self, context: "Context", step: int) -> None:
        super().__init__(context, _RULES, [])
        self.view.progress = False
        self._row = bytes(3)  # as the step found it
        for goal in _GOALS[:step]:
            self._achieve(goal)
        self.editor.copy_row(self._row)
        self._enter(step)

    def press(self, button: int) -> None:
        if _GOALS[self._step] == _READ:
            self.interrupt()
            self._advance()
        else:
            super().press(button)
            self._judge()

    def hold(self, button: int) -> None:
        super().hold(button)
        self._judge()

    def hold_longer(self) -> None:
        """Someone who has just been told to hold PLACE may well go on holding it."""

    def undo(self) -> None:
        super().undo()
        self._judge()

    def check(self, asked: bool) -> None:
        goal = _GOALS[self._step]
        if goal == _CHECK:
            self._advance()
            self.next_row(self.board.history[-1][1])
        elif goal == _WIN:
            super().check(asked)
        else:
            self.context.refuse(words.NOT_THAT)

    def submit(self, row: bytes) -> None:
        history = self.board.history
        if row == _SECRET:
            self._finish()
            return
        if len(history) + 1 == _RULES.rows:  # a lesson cannot be lost: its last step starts again
            del history[2:]
        else:
            history.append((row, score(_SECRET, row)))
        self.next_row(history[-1][1])

    def suspend(self) -> None:
        """The step is saved already, and it says what the row is."""

    def help(self) -> "Text":
        return words.GO_ON if _GOALS[self._step] == _READ else words.HELP

    def _judge(self) -> None:
        goal, editor = _GOALS[self._step], self.editor
        if editor.row == goal:
            self._advance()
        elif goal != _WIN and editor.row != self._row:
            editor.cursor = 0
            editor.copy_row(self._row)
            self.context.refuse(words.NOT_THAT)

    def _achieve(self, goal: bytes) -> None:
        if goal == _CHECK:
            self.board.history.append((self._row, score(_SECRET, self._row)))
            self._row = bytes(3)
        elif goal != _READ:
            self._row = goal

    def _advance(self) -> None:
        self._achieve(_GOALS[self._step])
        kiosk = self.context.config.kiosk
        if kiosk and self._step + 1 == _KIOSK_STEPS:
            self.leave()
            return
        self._enter(self._step + 1)
        if not kiosk:
            Lesson(self.context.save).keep_step(self._step)

    def _enter(self, step: int) -> None:
        self._step = step
        self.view.lesson = words.STEPS[step]

    def _finish(self) -> None:
        context, navigator = self.context, self.context.navigator
        Lesson(context.save).finish()
        context.sound.play(sound.WON)
        entries = ((words.PLAY, lambda: navigator.switch(SOLO)), (common.HOME, navigator.home))
        navigator.reset(Ending(context, words.DONE, entries, (0, words.DONE_NOTE, 0, 0)))


def start(context: "Context", _: int) -> None:
    if not context.config.kiosk:
        Lesson(context.save).begin()
    context.navigator.push(LessonScreen(context, 0))


def resume(context: "Context") -> None:
    context.navigator.push(LessonScreen(context, min(Lesson(context.save).step(), len(_GOALS) - 1)))
