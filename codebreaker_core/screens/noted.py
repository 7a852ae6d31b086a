"""A game in which the player may keep notes. Their screens are loaded only while they are open."""

from .. import words
from ..buttons import HISTORY
from ..compat import TYPE_CHECKING
from ..notes import Notes
from ..saves.options import HINTS
from ..saves.progress import Progress
from ..ui import thinking_words
from .play import PlayScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..solver.reasons import Fact


class NotedScreen(PlayScreen):
    holds: "tuple[int, ...]" = words.HOLDS_WITH_NOTES
    # The pause menu's entry and the hold's name for `why`, in a game that gives reasons.
    asking_why = (0, 0)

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

    def next_row(self) -> None:
        super().next_row()
        self._place_held()

    def hold(self, button: int) -> None:
        super().hold(button)
        if button == HISTORY and self.holds[HISTORY] == words.HOLD_NOTES:
            self.open_notes()

    def extras(self) -> "list[tuple[int, Callable[[], None]]]":
        why = [(self.asking_why[0], self.why)] if self.asking_why[0] else []
        return why + [(thinking_words.NOTES, self.open_notes)]

    def open_notes(self) -> None:
        self._make_room()
        self.context.loader.load("screens.notebook")
        from .notebook import Notebook

        self.context.navigator.push(Notebook(self.context, self))

    def why(self) -> None:
        if not self.context.options.values[HINTS]:
            self.context.refuse(words.HINTS_OFF)
            return
        self._make_room()
        self.context.loader.load("screens.why")
        from .why import ask_why

        ask_why(self.context, self)

    def gave_reason(self, fact: "Fact") -> None:
        """It is on the screen."""

    def came_back(self) -> None:
        """A screen of notes or reasons has closed."""
        if self.context.navigator.top is self:
            self.context.loader.drop("pencil screens.noting")
            self.resume_coach()

    def resume_coach(self) -> None:
        """There is room for it again."""

    def _make_room(self) -> None:
        """The heap cannot hold those screens beside the code that counts."""
        self.context.coach.forget_search()
        self.context.loader.drop_solver()

    def _place_held(self) -> None:
        notes = self.view.own_notes
        if any(notes.words) and max(held := notes.held(self.rules.pegs)):
            self.editor.copy_row(held)
