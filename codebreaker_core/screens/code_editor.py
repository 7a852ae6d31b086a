"""Setting a code that someone across the table must not learn."""

from .. import words
from ..buttons import PLACE
from ..compat import TYPE_CHECKING
from ..rules import random_below
from ..ui import sound
from ..ui.secret_view import SecretView
from .play import PlayScreen, repeat_rule

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..rules import Rules
    from ..shell.context import Context
    from ..ui.catalogue import Text


class CodeEditor(PlayScreen):
    holds = words.HOLDS_WITHOUT_HINT
    leaving = words.QUIT
    view_class = SecretView
    full_rows_only = True

    def __init__(
        self, context: "Context", rules: "Rules", heading: "Text", done: "Callable[[bytes], None]"
    ) -> None:
        super().__init__(context, rules, [])
        self.view.heading = heading
        self.view.notes.append(words.RANDOM_CODE)
        self._done = done
        self._spin()

    def press(self, button: int) -> None:
        super().press(button)
        if button == PLACE:
            self._spin()

    def check(self, asked: bool) -> None:
        if self.editor.turned or max(self.editor.row):
            super().check(asked)
            self._spin()
        else:
            self.editor.copy_row(self.rules.random_secret())
            self.context.sound.play(sound.PLACED)

    def submit(self, row: bytes) -> None:
        if self.rules.secret_fault(row):
            self.context.refuse(repeat_rule(self.rules))
        else:
            self._done(row)

    def suspend(self) -> None:
        """Half a code is not saved: anyone might wake the toy."""

    def help(self) -> "Text":
        full = min(self.editor.row) and not self.editor.turned
        return words.HELP_KEEP if full else super().help()

    def _spin(self) -> None:
        """Or the clicks of the knob could be counted."""
        self.editor.colour = random_below(self.rules.colours) + 1
