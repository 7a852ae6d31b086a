"""Carries a change of the notes over to the row being made, and to the save."""

from ...compat import TYPE_CHECKING
from ...notes import Notes
from ...pencil import Pencil
from ...saves.progress import Progress

if TYPE_CHECKING:
    from typing import Protocol

    from ...editor import RowEditor
    from ...rules import Rules
    from ...saves.save import Save
    from ...solver.reasons import Fact
    from ...ui.board import Board
    from ..play.view import PlayView

    class Noted(Protocol):
        rules: Rules
        board: Board
        editor: RowEditor
        view: PlayView
        asking_why: tuple[int, int]

        def why(self) -> None: ...
        def gave_reason(self, fact: Fact) -> None: ...


class GamePencil(Pencil):
    def __init__(self, save: "Save", game: "Noted") -> None:
        notes = game.view.own_notes
        super().__init__(game.rules, notes)
        self._progress = Progress(save)
        self._editor = game.editor
        self._held = notes.held(game.rules.pegs)
        self._saved = notes.words[:]

    def unsaved(self) -> bool:
        return self._words != self._saved

    def save(self) -> None:
        """The save itself is compared, since a reason may have been noted meanwhile."""
        saved = self._progress.notes()
        if Notes(saved, self._notes.side).words != self._words:
            self._progress.keep_notes(self.added_to(saved))
        self._saved = self._words[:]

    def put_down(self) -> None:
        """A peg that has just been held goes into the row, and one just let go leaves it."""
        self.save()
        editor = self._editor
        row = bytearray(editor.row)
        for slot, held in enumerate(self._notes.held(len(row))):
            if held != self._held[slot] and (held or row[slot] == self._held[slot]):
                row[slot] = held
        if row != editor.row:
            editor.copy_row(row)
        self._held = self._notes.held(len(row))
