"""One puzzle, and its stars."""

from ... import puzzles
from ... import words as common
from ...compat import TYPE_CHECKING
from ...game import contradiction
from ...saves.progress import Progress
from ...saves.stars import Stars
from ...scoring import score
from ...ui import sound
from ...ui.clues import repeat_rule
from ..ending.screen import Celebration
from ..ending.view import Party
from ..lock import CRACKED, LOCK
from ..play.noted import NotedScreen
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ...shell.description import Description
    from ...solver.reasons import Fact
    from ...ui.catalogue import Text

    OpenBook = Callable[[Context, int], None]


class PuzzleScreen(NotedScreen):
    holds = (words.HOLD_HINT_FOR_A_STAR,) + common.HOLDS_WITH_NOTES[1:]
    asking_why = words.HINT_FOR_A_STAR, words.HOLD_HINT_FOR_A_STAR
    leaving = words.LEAVE
    full_rows_only = True

    def __init__(self, context: "Context", number: int, open_book: "OpenBook") -> None:
        super().__init__(context, *puzzles.load(number))
        self.number = number
        self.open_book = open_book
        self._wrong_rows: "list[bytes]" = []
        self._penalty = 0  # stars spent on hints
        self.view.heading = words.HEADING, number
        self.view.tips = repeat_rule(self.rules), words.GOAL, common.NOTES_TIP
        self._show_stars()

    def restore(self) -> None:
        stars = Stars(self.context.save)
        self._penalty = stars.current()[1]
        self._wrong_rows = stars.wrong_rows(self.rules.pegs)
        self._show_stars()
        self.restore_draft()

    def stars(self) -> int:
        return max(3 - self._penalty - len(self._wrong_rows), 1)

    def hint(self) -> None:
        self.why()

    def gave_reason(self, fact: "Fact") -> None:
        """Looking again at the last hint is free."""
        kind, colour, slot, _ = fact
        place = 0 if slot is None else slot + 1
        hint, stars = (
            (place * 10 + colour) * 2 + (kind in ("present", "at")),
            Stars(self.context.save),
        )
        if hint != stars.last_hint() and self.stars() > 1:
            self._penalty += 1
            stars.keep_hint(hint, self._penalty)
            self._show_stars()

    def doubt(self, row: bytes) -> "Text":
        """A row that repeats a played one is simply wrong."""
        return 0

    def submit(self, row: bytes) -> None:
        context, history = self.context, self.board.history
        wrong = contradiction(history, row)
        if self.rules.secret_fault(row):
            context.refuse(repeat_rule(self.rules))
            self.reject()
        elif wrong < 0:
            self._solved()
        else:
            if self.stars() > 1 and row not in self._wrong_rows:  # one mistake costs one star
                Stars(context.save).keep_wrong_row(len(self._wrong_rows), row)
                self._wrong_rows.append(row)
                self._show_stars()
            context.sound.play(sound.REFUSED)
            self.reject()
            self.board.focus = wrong
            self.view.question = words.WRONG, wrong + 1
            self.view.advice = (words.WOULD_BE,) + divmod(score(row, history[wrong][0]), 16)

    def leave(self) -> None:
        Progress(self.context.save).end()
        self.open_book(self.context, self.number)

    def _solved(self) -> None:
        context, number = self.context, self.number
        open_book = self.open_book
        Stars(context.save).solve(number, self.stars())
        if context.config.has_lock:
            context.visit(LOCK, CRACKED)
        entries = (
            (words.NEXT, lambda: begin(context, number % puzzles.COUNT + 1, open_book)),
            (words.CHOOSE, lambda: open_book(context, number)),
            (common.HOME, context.navigator.home),
        )
        party = Party(self.board, self.editor.row, self.stars())
        lines = words.SOLVED, (words.NUMBER, number)
        context.navigator.reset(Celebration(context, party, lines, entries))

    def _show_stars(self) -> None:
        self.view.corner = common.STARS[self.stars()]

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.say(repeat_rule(self.rules))
        description.boards[0].allowed = len(self.board.history) + 1
        description.withdraw("hint")  # it is the same as "why"


def begin(context: "Context", number: int, open_book: "OpenBook") -> None:
    try:
        screen = PuzzleScreen(context, number, open_book)
    except ValueError as error:
        print(error)
        context.refuse(words.DAMAGED)
        return
    context.once_shown = lambda: Stars(context.save).begin(number)
    context.tell(repeat_rule(screen.rules))
    context.navigator.reset(screen)
