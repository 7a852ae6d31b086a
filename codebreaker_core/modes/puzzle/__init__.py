"""Puzzles: choosing one, solving it, and its stars."""

from ... import puzzles
from ... import words as common
from ...buttons import HISTORY, LEFT, PLACE, RIGHT
from ...compat import TYPE_CHECKING, const
from ...game import contradiction
from ...saves.progress import Progress
from ...saves.stars import Stars
from ...scoring import score
from ...screens.menu import Ending
from ...screens.play import PlayScreen, repeat_rule
from ...shell.screen import Screen
from ...ui import sound
from ...ui.cards import draw_page, draw_puzzle_choice
from ...ui.ending_view import draw_answer
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_JUMP = const(20)


class Picker(Screen):
    def __init__(self, context: "Context", number: int) -> None:
        self._context = context
        self._stars = Stars(context.save)
        self._total = words.TOTAL, self._stars.total()
        self._number = self._gripped = number or self._stars.first_unsolved()

    def turn(self, clicks: int) -> None:
        self._number = (self._number - 1 + clicks) % puzzles.COUNT + 1

    def grip(self) -> None:
        self._gripped = self._number

    def press(self, button: int) -> None:
        if button == HISTORY:
            self._context.navigator.pop()
        elif button in (LEFT, RIGHT):
            self.turn(-_JUMP if button == LEFT else _JUMP)
        else:
            _begin(self._context, self._gripped if button == PLACE else self._number)

    def draw_glass(self, glass: "Glass") -> None:
        draw_page(glass, words.TITLE, words.PICK_NOTE, words.PICK_HELP)
        stars = common.STARS[self._stars.of(self._number)]
        draw_puzzle_choice(glass, (words.NUMBER, self._number), stars, self._total)


class PuzzleScreen(PlayScreen):
    holds = common.HOLDS_WITHOUT_HINT
    leaving = words.LEAVE
    full_rows_only = True

    def __init__(self, context: "Context", number: int, mistakes: int) -> None:
        super().__init__(context, *puzzles.load(number))
        self.number = number
        view = self.view
        view.heading = words.HEADING, number
        view.question_heading = words.WRONG
        view.goal = words.GOAL
        view.progress = view.numbered_row = False
        view.stars = max(3 - mistakes, 1)

    def doubt(self, row: bytes) -> "Text":
        """A row that repeats a played one is simply wrong."""
        return 0

    def submit(self, row: bytes) -> None:
        context, view = self.context, self.view
        history = self.board.history
        wrong = contradiction(history, row)
        if self.rules.secret_fault(row):
            context.refuse(repeat_rule(self.rules))
        elif wrong < 0:
            Stars(context.save).solve(self.number, view.stars)
            context.solved()
            context.navigator.reset(Solved(self))
        else:
            view.stars = max(view.stars - 1, 1)
            Stars(context.save).keep_mistakes(3 - view.stars)
            context.sound.play(sound.REFUSED)
            self.board.focus = wrong
            view.question = (words.WOULD_BE, wrong + 1) + divmod(score(row, history[wrong][0]), 16)

    def leave(self) -> None:
        Progress(self.context.save).end()
        start(self.context, self.number)

    def help(self) -> "Text":
        if not (max(self.editor.row) or self.editor.turned):
            return self.view.notes[1]  # five rows leave no other room for the repeat limit
        full = min(self.editor.row) and not self.editor.turned
        return words.HELP_CHECK if full else super().help()


class Solved(Ending):
    def __init__(self, puzzle: PuzzleScreen) -> None:
        context, number = puzzle.context, puzzle.number
        entries = (
            (words.NEXT, lambda: _begin(context, number % puzzles.COUNT + 1)),
            (words.CHOOSE, lambda: start(context, number)),
            (common.HOME, self.back),
        )
        notes = (0, (words.EARNED, common.STARS[puzzle.view.stars]), 0)
        super().__init__(context, (words.SOLVED, number), entries, notes)
        self._puzzle = puzzle
        context.sound.play(sound.WON)

    def draw_grid(self, grid: "Grid") -> None:
        draw_answer(grid, self._puzzle.board, self._puzzle.editor.row)


def _begin(context: "Context", number: int) -> None:
    try:
        screen = PuzzleScreen(context, number, 0)
    except ValueError as error:
        print(error)
        context.refuse(words.DAMAGED)
        return
    Stars(context.save).begin(number)
    context.navigator.reset(screen)


def start(context: "Context", number: int) -> None:
    context.navigator.reset(Picker(context, number))


def resume(context: "Context") -> None:
    screen = PuzzleScreen(context, *Stars(context.save).current())
    screen.restore_draft()
    context.navigator.push(screen)
