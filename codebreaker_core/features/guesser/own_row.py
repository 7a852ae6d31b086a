"""A row of the player's own, in place of the toy's guess."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ..play.screen import PlayScreen
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from .inquiry import Inquiry


class OwnRow(PlayScreen):
    holds = common.HOLDS_WITHOUT_HINT
    leaving = words.KEEP_GUESS
    last_row_full = False  # a wooden board may have had a gap there

    def __init__(
        self, context: "Context", inquiry: "Inquiry", made: "Callable[[bytes], None]"
    ) -> None:
        super().__init__(context, inquiry.rules, inquiry.history)
        self.view.notes = list(words.OWN_ROW_NOTES)
        self._made = made

    def check(self, asked: bool) -> None:
        if self.editor.turned or max(self.editor.row):
            super().check(asked)
        else:
            self.leave()

    def submit(self, row: bytes) -> None:
        self._made(row)

    def leave(self) -> None:
        self._made(b"")

    def suspend(self) -> None:
        """Half a row must not come back as the one that awaits its clue."""


def start(context: "Context", inquiry: "Inquiry", made: "Callable[[bytes], None]") -> None:
    context.navigator.push(OwnRow(context, inquiry, made))
