"""A game in which the player may keep notes."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING
from ...notes import Notes
from ...saves.options import HINTS
from ...saves.progress import Progress
from ...saves.sorting import DUE, sorting
from ..registry import NOTES, REASONS, SORTING
from . import words
from .screen import PlayScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.description import Description
    from ...solver.reasons import Fact


class NotedScreen(PlayScreen):
    holds: "tuple[int, ...]" = common.HOLDS_WITH_NOTES
    # The pause menu's entry and the hold's name for `why`, in a game that gives reasons.
    asking_why = (0, 0)

    def opened(self) -> None:
        if self.board.junior is None and sorting(self.context.save).number(0) == DUE:
            self.context.visit(SORTING, self)

    def restore_draft(self, side: int = 0) -> None:
        super().restore_draft()
        self.view.own_notes.side = side
        saved = Progress(self.context.save).notes()
        if saved:
            notes = Notes(saved, side)
            if max(notes.held(self.rules.pegs)) <= self.rules.colours:
                self.view.own_notes = notes
            if not max(self.editor.row):
                self._place_held()

    def start_row(self) -> None:
        super().start_row()
        self._place_held()

    def empty_row(self) -> bytes:
        return self.view.own_notes.held(self.rules.pegs)

    def hold(self, button: int) -> None:
        super().hold(button)
        if button == HISTORY and self.holds[HISTORY] == common.HOLD_NOTES:
            self.open_notes()

    def extras(self) -> "list[tuple[int, Callable[[], None]]]":
        why = [(self.asking_why[0], self.why)] if self.asking_why[0] else []
        return why + [(words.NOTES, self.open_notes)]

    def open_notes(self) -> None:
        self.context.visit(NOTES, self)

    def why(self) -> None:
        if self.context.options.values[HINTS]:
            self.context.visit(REASONS, self)
        else:
            self.context.refuse(words.HINTS_OFF)

    def gave_reason(self, fact: "Fact") -> None:
        """It is on the screen."""

    def _place_held(self) -> None:
        notes = self.view.own_notes
        if any(notes.words) and max(held := notes.held(self.rules.pegs)):
            self.editor.copy_row(held)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        if self.asking_why[0]:
            description.offer("why", self.why, self.asking_why[0])
        description.offer("notes", self.open_notes, words.NOTES)
