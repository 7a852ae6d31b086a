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
        self._save = save
        self._progress = Progress(save)
        self._editor = game.editor
        self._held = notes.held(game.rules.pegs)
        self._saved = notes.words[:]

    def unsaved(self) -> bool:
        return self._words != self._saved

    def put_down(self) -> None:
        """Save the notes. A peg just held goes into the row, and one just let go leaves it."""
        editor, progress = self._editor, self._progress
        row = bytearray(editor.row)
        for slot, held in enumerate(self._notes.held(len(row))):
            if held != self._held[slot] and (held or row[slot] == self._held[slot]):
                row[slot] = held
        with self._save.together():
            saved = progress.notes()  # a reason may have been noted meanwhile
            if Notes(saved, self._notes.side).words != self._words:
                progress.keep_notes(self.added_to(saved))
            if row != editor.row:
                editor.copy_row(row)
                if max(progress.draft(len(row))):  # with none, the held pegs come back anyway
                    progress.keep_draft(row)
        self._held = self._notes.held(len(row))
        self._saved = self._words[:]
