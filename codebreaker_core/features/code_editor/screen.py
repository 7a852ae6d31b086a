"""Setting a code that someone across the table must not learn."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...ui import sound
from ...ui.clues import repeat_rule
from ..play.screen import PlayScreen
from . import words
from .view import SecretView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text


class CodeEditor(PlayScreen):
    holds = common.HOLDS_WITHOUT_HINT
    leaving = common.QUIT
    view_class = SecretView
    full_rows_only = True
    takes_double_press = False

    def __init__(
        self, context: "Context", rules: "Rules", heading: "Text", done: "Callable[[bytes], None]"
    ) -> None:
        super().__init__(context, rules, [])
        self.board.centre()
        self.view.heading = common.LOCK
        self.view.notes = [heading, repeat_rule(rules), words.RANDOM_CODE]
        self._done = done
        self.keep_quiet()

    def check(self, asked: bool) -> None:
        if self.editor.turned or max(self.editor.row):
            super().check(asked)
        else:
            self.editor.copy_row(self.rules.random_secret())
            self.context.sound.play(sound.PLACED)
            self.context.navigator.surprised = True

    def submit(self, row: bytes) -> None:
        if self.rules.secret_fault(row):
            self.context.refuse(repeat_rule(self.rules))
            self.reject()
        else:
            self._done(row)

    def suspend(self) -> None:
        """Half a code is not saved: anyone might wake the toy."""

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title, description.lines = self.view.notes[0], [(self.view.notes[1],)]
        description.private, description.notes = True, None
        description.boards[0].code, description.boards[0].allowed = None, 1
        description.withdraw("check")
        description.offer("done" if max(self.editor.row) else "random", self.describe_check)


def start(
    context: "Context", rules: "Rules", heading: "Text", done: "Callable[[bytes], None]"
) -> None:
    context.navigator.reset(CodeEditor(context, rules, heading, done))
