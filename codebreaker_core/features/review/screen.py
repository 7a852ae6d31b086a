"""After a game: the knob goes through its rows, and the arrows through the pages about each."""

from ... import words as common
from ...buttons import HISTORY, LEFT, RIGHT
from ...compat import TYPE_CHECKING
from ...scoring import score
from ...shell.screen import Screen
from ...solver.study import Study
from ...ui.board import ALL_MARKS, Board
from ...ui.clues import write_clue
from ...ui.grid import BLINK_MS
from ..registry import SLIP
from . import words
from .verdicts import figure, luck, skill
from .view import draw_row, write_bars, write_both_rows, write_its_game, write_summary

if TYPE_CHECKING:
    from ...compat import History
    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid

SUMMARY = 0
BOTH_ROWS = 1
AVERAGES = 2
LUCK = 3
ITS_GAME = 4
PAGES = 5


class ReviewScreen(Screen):
    frame_ms = BLINK_MS

    def __init__(self, context: "Context", study: Study) -> None:
        self._context = context
        self.study = study
        self.board = Board(context.config.grid, study.rules.pegs, study.history)
        self.board.focus = 0
        self.its_board = Board(context.config.grid, study.rules.pegs, study.its_game)
        self.page = SUMMARY
        self.slip = -1  # the first row that ignored a fact
        self._news = 0

    def thought(self) -> None:
        coach = self._context.coach
        if not coach.busy:
            self.study.start(coach.search)
            coach.job = self.study

    def turn(self, clicks: int) -> None:
        study = self.study
        if self.page != ITS_GAME:
            self.board.move_focus(clicks)
            study.wanted = self.board.focus
        elif study.its_game:
            self.its_board.move_focus(clicks)

    def press(self, button: int) -> None:
        if button in (LEFT, RIGHT):
            self.page = (self.page + (-1 if button == LEFT else 1)) % PAGES
        else:
            self._context.coach.cancel()
            self._context.navigator.pop()

    def tick(self, elapsed: int, idle: int) -> None:
        context, study = self._context, self.study
        if study.news != self._news:
            self._news = study.news
            context.redraw()
        elif study.it_has_won() and not context.coach.job:
            self.studied()

    def studied(self) -> None:
        self._context.coach.dismiss()  # the prover needs none of the large buffers
        self._context.visit(SLIP, self)

    def write_clue(self, glass: "Glass", page: int, guess: bytes) -> None:
        write_clue(glass, page, score(self.study.secret, guess))

    def draw_grid(self, grid: "Grid") -> None:
        board = self.board
        if self.page == SUMMARY:
            board.draw_rows(grid, 0, ALL_MARKS if grid.idle // BLINK_MS & 1 else -1)
        elif self.page == ITS_GAME:
            self.its_board.draw_rows(grid, 0)
        else:
            draw_row(grid, board, self.study, board.focus, self.page != LUCK)

    def draw_glass(self, glass: "Glass") -> None:
        study, row = self.study, self.board.focus
        if self.page == SUMMARY:
            write_summary(glass, study, row, row == self.slip)
            self.write_clue(glass, 0, study.history[row][0])
        elif self.page == BOTH_ROWS:
            write_both_rows(glass, self.board, study, row, self.write_clue)
        elif self.page == ITS_GAME:
            write_its_game(glass, self.its_board, study.it_has_won())
        else:
            write_bars(glass, study, row, self.page == LUCK)

    def describe(self, description: "Description") -> None:
        """A description has room for all four pages about a row."""
        study, row = self.study, self.board.focus
        if self.page == ITS_GAME:
            description.title = words.COMPUTERS_ROWS
            description.say((common.ROWS, len(study.its_game)) if study.it_has_won() else 0)
            description.show(self.its_board, study.secret)
            description.offer_button("other game", RIGHT, (words.YOUR_ROW, row + 1))
        else:
            description.title = common.ROW, row + 1
            for label, count in zip(words.BEFORE_AFTER, study.counts[row:]):
                description.say(label, (common.CODES_LEFT, count) if count else common.WAIT)
            description.show(self.board, study.secret)
            self.describe_comparison(description)
            if row:
                description.offer("previous", lambda: self.turn(-1))
            if row + 1 < len(study.history):
                description.offer("next", lambda: self.turn(1))
            description.offer(
                "other game", lambda: setattr(self, "page", ITS_GAME), words.COMPUTERS_ROWS
            )
        description.offer_button("back", HISTORY)

    def describe_comparison(self, description: "Description") -> None:
        study, row = self.study, self.board.focus
        comparison = study.comparisons[row]
        if not comparison:
            description.say(common.THINKING)
            return
        description.say(skill(study, row, comparison))
        description.say(luck(study, row, comparison))
        figures = comparison.your_tenths, comparison.its_tenths, 10 * study.counts[row + 1]
        names = words.AVERAGES_IN_FULL + words.USUAL_AND_ACTUAL[1:]
        for name, tenths, exact in zip(names, figures, (comparison.exact, comparison.exact, True)):
            forms, whole = figure(tenths, exact)
            bar = max(10 * tenths // max(figures), 1)
            description.table.append((name, (forms[0], whole, tenths % 10), bar))
        its_row = [(comparison.its_row, score(study.secret, comparison.its_row))]
        board = Board(self._context.config.grid, study.rules.pegs, its_row)
        description.show(board, None, words.ITS_ROW).numbers = [row]


def start(context: "Context", game: "tuple[Rules, bytes, History]") -> None:
    context.navigator.push(ReviewScreen(context, Study(*game)))
    context.coach.ask(game[0], [], False)  # its answer shows that the solver has loaded
