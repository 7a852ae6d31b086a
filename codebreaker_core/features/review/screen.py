"""After a game: what each row achieved, how the computer would have done, and the first slip."""

from ... import words as common
from ...buttons import HISTORY
from ...compat import TYPE_CHECKING
from ...scoring import exact, score
from ...shell.screen import Screen
from ...ui.board import Board
from ...ui.grid import BLINK_MS
from ..registry import SLIP
from . import words
from .view import draw_reviewed, write_review

if TYPE_CHECKING:
    from ...compat import History
    from ...game import Game
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid


class ReviewScreen(Screen):
    frame_ms = BLINK_MS

    def __init__(self, context: "Context", game: "Game") -> None:
        self._context = context
        self._game = game
        self.board = Board(context.config.grid, game.rules.pegs, game.history)
        self.board.focus = 0
        self._counts = [game.rules.secret_count()]
        self._its_rows: "History" = []
        self._it_won = False
        self.slip = -1  # the first row that ignored a fact
        self._ask()

    def turn(self, clicks: int) -> None:
        self.board.move_focus(clicks)

    def press(self, button: int) -> None:
        self._context.coach.cancel()
        self._context.navigator.pop()

    def thought(self) -> None:
        coach, game = self._context.coach, self._game
        if coach.busy:
            return
        if len(self._counts) <= game.rows_played:
            self._counts.append(coach.search.remaining)
        else:
            guess = bytes(coach.search.guess[: game.rules.pegs])
            self._its_rows.append((guess, score(game.secret, guess)))
            self._it_won = exact(self._its_rows[-1][1]) == game.rules.pegs
        self._ask()

    def draw_grid(self, grid: "Grid") -> None:
        draw_reviewed(grid, self.board)

    def draw_glass(self, glass: "Glass") -> None:
        write_review(glass, self.board, self._counts, len(self._its_rows) * self._it_won, self.slip)

    def _ask(self) -> None:
        counts, game = self._counts, self._game
        coach = self._context.coach
        while counts[-1] == 1 and len(counts) <= game.rows_played:
            counts.append(1)
        if len(counts) <= game.rows_played:
            coach.ask(game.rules, game.history[: len(counts)], False)
        elif not self._it_won:
            coach.ask(game.rules, self._its_rows, True)
        else:
            self._context.visit(SLIP, game, self)

    def describe(self, description: "Description") -> None:
        row, counts = self.board.focus, self._counts
        description.title = common.ROW, row + 1
        for label, count in zip(words.BEFORE_AFTER, counts[row:]):
            description.say(label, (common.CODES_LEFT, count))
        if self._it_won:
            description.say(words.COMPUTERS_ROWS, len(self._its_rows))
        description.show(self.board, self._game.secret)
        if row:
            description.offer("previous", lambda: self.turn(-1))
        if row + 1 < len(self.board.history):
            description.offer("next", lambda: self.turn(1))
        description.offer_button("back", HISTORY)


def start(context: "Context", game: "Game") -> None:
    context.navigator.push(ReviewScreen(context, game))
