"""A game with the coach beside it: the count of codes left, hints and warnings."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...game import contradiction
from ...rules import LEVELS
from ...saves.options import COUNT, HINTS, WARNINGS
from ...ui import sound
from ...ui.clues import COUNTING
from . import GENTLE_HINT, words
from .noted import NotedScreen
from .view import NO_COUNT

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...compat import History
    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solver.reasons import Fact
    from ...ui.catalogue import Text
    from ...ui.glass import Glass


class CoachedScreen(NotedScreen):
    coached = hints_allowed = True

    def __init__(self, context: "Context", rules: "Rules", history: "History") -> None:
        super().__init__(context, rules, history)
        self._awaiting_hint = False

    def took_help(self) -> None:
        """A hint or a warning has been shown."""

    def gave_reason(self, fact: "Fact") -> None:
        self.took_help()

    def uncovered(self) -> None:
        if self.view.codes_left == COUNTING and not self.context.coach.busy:
            self.recount()  # notes or a reason have taken the coach's place

    def recount(self) -> None:
        context = self.context
        context.coach.cancel()
        context.coach.on_call = self.coached
        if self.coached and self.hints_allowed:
            self.asking_why = words.WHY, words.HOLD_WHY
        if not (self.coached and context.options.values[COUNT]):
            return
        if self.board.history:
            self.view.codes_left = COUNTING
            context.coach.ask(self.rules, self.board.history, False)
        else:
            self.view.codes_left = self.rules.secret_count()

    def hint(self) -> None:
        gentle = self._hints_gently()
        if not (gentle or self.coached and self.hints_allowed):
            super().hint()
        elif not self.context.options.values[HINTS]:
            self.context.refuse(words.HINTS_OFF)
        elif gentle:
            self.context.visit(GENTLE_HINT, self)
        else:
            self._awaiting_hint = True
            self.context.coach.ask(self.rules, self.board.history, True)

    def interrupt(self) -> None:
        super().interrupt()
        self._awaiting_hint = False  # the player has gone on: a late hint must not undo that

    def thought(self) -> None:
        context, search = self.context, self.context.coach.search
        if self.view.codes_left != NO_COUNT:
            self.view.codes_left = search.remaining
        if self._awaiting_hint and not context.coach.busy:
            self._awaiting_hint = False
            row = bytes(search.guess[: self.rules.pegs])
            probe = self.rules.secret_fault(row) or contradiction(self.board.history, row) >= 0
            self.show_hint(row, words.PROBE if probe else words.HINT)

    def extras(self) -> "list[tuple[int, Callable[[], None]]]":
        return super().extras() + ([(common.ASK_HINT, self.hint)] if self._hints_gently() else [])

    def _hints_gently(self) -> bool:
        junior = self.board.junior is not None
        return self.hints_allowed and junior and self.rules == LEVELS["starter"]

    def show_hint(self, row: bytes, notice: int) -> None:
        self.editor.copy_row(row)
        self.took_help()
        self.context.tell(notice)
        self.context.sound.play(sound.PLACED)

    def doubt(self, row: bytes) -> "Text":
        question = super().doubt(row)
        if not question and self.coached and self.context.options.values[WARNINGS]:
            self.board.focus = contradiction(self.board.history, row)
            if self.board.focus >= 0:
                self.took_help()
                return words.ASK_RULED_OUT, self.board.focus + 1
        return question

    def draw_glass(self, glass: "Glass") -> None:
        super().draw_glass(glass)
        if self._awaiting_hint:
            glass.show_notice(common.THINKING)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        if self._hints_gently() or self.coached and self.hints_allowed:
            description.offer("hint", self.hint, common.HOLDS[0])
        else:
            description.withdraw("hint")
        if self._awaiting_hint:
            description.say(common.THINKING)
