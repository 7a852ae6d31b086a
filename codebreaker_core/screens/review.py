"""After a game: what each row achieved, how the computer would have done, and the first slip."""

from ..compat import TYPE_CHECKING
from ..scoring import exact, score
from ..shell.screen import Screen
from ..ui.board import Board
from ..ui.play_view import BLINK_MS
from ..ui.review_view import draw_reviewed, write_review

if TYPE_CHECKING:
    from ..compat import History
    from ..game import Game
    from ..shell.context import Context
    from ..ui.glass import Glass
    from ..ui.grid import Grid
    from .slip import Slip


class ReviewScreen(Screen):
    frame_ms = BLINK_MS

    def __init__(self, context: "Context", game: "Game") -> None:
        self._context = context
        self._game = game
        self._board = Board(context.config.grid, game.rules.pegs, game.history)
        self._board.focus = 0
        self._counts = [game.rules.secret_count()]
        self._its_rows: "History" = []
        self._it_won = False
        self._slip: "Slip | None" = None
        self._ask()

    def turn(self, clicks: int) -> None:
        self._board.move_focus(clicks)
        if self._slip:
            self._slip.still = 0

    def tick(self, elapsed: int, idle: int) -> None:
        context = self._context
        if self._slip:
            self._slip.tick(elapsed)
        elif self._it_won:
            context.coach.forget_search()
            context.loader.drop_solver()  # the heap cannot hold it beside the prover
            context.loader.collect()
            from .slip import Slip

            self._slip = Slip(context, self._game)

    def press(self, button: int) -> None:
        self._context.coach.cancel()
        self._context.navigator.pop()
        if self._slip:
            self._slip.stop()
        loader = self._context.loader
        loader.drop("screens.slip")
        loader.drop("ui.fact_view")
        loader.drop("ui.review_view screens.review")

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
        fact = self._slip and self._slip.shown_on(self._board.focus)
        if fact:
            fact.draw_grid(grid)
        else:
            draw_reviewed(grid, self._board)

    def draw_glass(self, glass: "Glass") -> None:
        board, slip = self._board, self._slip
        its_rows = len(self._its_rows) * self._it_won
        write_review(glass, board, self._counts, its_rows, slip.row if slip else -1)
        if slip:
            slip.draw_glass(glass, board.focus)

    def _ask(self) -> None:
        counts, game = self._counts, self._game
        coach = self._context.coach
        while counts[-1] == 1 and len(counts) <= game.rows_played:
            counts.append(1)
        if len(counts) <= game.rows_played:
            coach.ask(game.rules, game.history[: len(counts)], False)
        elif not self._it_won:
            coach.ask(game.rules, self._its_rows, True)
