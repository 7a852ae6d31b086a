"""The latest result, to show to a friend. It has clues and no pegs, so it gives no code away."""

from ..compat import TYPE_CHECKING
from ..features.menu.screen import Ending
from ..features.puzzle.solving import PuzzleScreen
from ..features.registry import KIOSK, RESULT, REVIEW, SOLO, TITLE
from ..features.result.finished import Finished
from ..features.result.screen import Loss, Win
from ..rules import Rules
from ..saves.progress import Progress
from ..solo import FIXED, HELPED, JUNIOR, SoloGame
from .links import name_of, name_of_game

if TYPE_CHECKING:
    from typing import Any

    from ..shell.context import Context
    from ..shell.screen import Screen


class Results:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._solving: "PuzzleScreen | None" = None
        self._finished: "Finished | PuzzleScreen | None" = None
        self._ending: "Screen | None" = None  # the screen that it ended on
        self._reviewing = False

    def watch(self) -> None:
        """A puzzle has a result if an ending takes its place, and a game if a row was played."""
        screens, solving = self._context.navigator.screens, self._solving
        self._reviewing = self._context.navigator.mode is REVIEW
        if not screens:
            return
        first = screens[0]
        if isinstance(first, (Win, Loss)) and first.game.history:
            self._finished, self._ending = first.game, first
        if solving and solving not in screens:
            if isinstance(first, Ending):
                self._finished, self._ending = solving, first
            self._solving = None
        if isinstance(screens[-1], PuzzleScreen):
            self._solving = screens[-1]

    def on_show(self) -> bool:
        """Whether the screen is that of the latest result."""
        return self._context.navigator.top is self._ending

    def latest(self) -> "dict[str, object] | None":
        """In the language that the toy has now."""
        finished = self._finished
        if isinstance(finished, PuzzleScreen):
            return {"name": name_of("", finished.number), "stars": finished.stars()}
        return _of_game(finished) if finished else None

    def memento(self) -> "list[Any] | None":
        """All that `restore` needs, for as long as a solo game's result is open.

        The save forgets a game as it ends, and a page may be reloaded at any moment.
        """
        game, navigator = self._finished, self._context.navigator
        is_open = self._reviewing or self._ending in navigator.screens
        if not (isinstance(game, Finished) and is_open):
            return None
        if game.flags & FIXED and not game.won:  # its code stays covered
            return None
        rows = [list(guess) for guess, _ in game.history]
        return [list(game.rules.fields()), list(game.secret), game.flags, game.number, rows]

    def restore(
        self, fields: "list[int]", secret: "list[int]", flags: int, number: int, rows: "Any"
    ) -> None:
        """Show that result again, if the toy is on its first screen. Nothing is counted twice."""
        context, navigator = self._context, self._context.navigator
        progress = Progress(context.save)
        if navigator.mode is SOLO and progress.untouched_plain_solo():
            progress.end()  # settings.toml began it, a moment ago
        if navigator.mode not in (TITLE, KIOSK, SOLO) or progress.kind():
            return
        game = SoloGame(context.save, Rules(*fields), bytes(secret), flags, number)
        for row in rows:
            game.play(bytes(row))
        show = navigator.open if navigator.mode is TITLE else navigator.switch
        show(RESULT, (game.outcome(), False))


def _of_game(game: Finished) -> "dict[str, object]":
    return {
        "name": name_of_game(game),
        "won": bool(game.won),
        "helped": bool(game.flags & HELPED),
        "junior": bool(game.flags & JUNIOR),
        "rows": game.rules.rows,
        "pegs": game.rules.pegs,
        "clues": [divmod(clue, 16) for _, clue in game.history],
    }
