"""The latest result, to show to a friend. It has clues and no pegs, so it gives no code away."""

from ..compat import TYPE_CHECKING
from ..features.kiosk.visit import Visit
from ..features.menu.screen import Ending
from ..features.puzzle.solving import PuzzleScreen
from ..features.registry import KIOSK, REVIEW, SOLO, TITLE, VISIT
from ..features.solo.level import OwnGame
from ..features.solo.screen import SoloScreen
from ..rules import Rules
from ..saves.progress import Progress
from ..solo import FIXED, HELPED, JUNIOR, SoloGame, finished_game
from .links import name_of, name_of_game

if TYPE_CHECKING:
    from typing import Any

    from ..shell.context import Context
    from ..shell.screen import Screen


class Results:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._playing: "SoloScreen | PuzzleScreen | None" = None
        self._finished: "SoloScreen | PuzzleScreen | None" = None
        self._ending: "Screen | None" = None  # the screen that it ended on
        self._reviewing = False

    def watch(self) -> None:
        """A game has a result if an ending takes its place."""
        screens, playing = self._context.navigator.screens, self._playing
        if self._reviewing and screens and isinstance(screens[0], Ending):
            self._ending = screens[0]  # it is made anew after a review
        self._reviewing = self._context.navigator.mode is REVIEW
        if playing and playing not in screens:
            over = isinstance(playing, PuzzleScreen) or playing.game.won or playing.game.lost
            if over and screens and isinstance(screens[0], Ending):
                self._finished, self._ending = playing, screens[0]
            self._playing = None
        if screens and isinstance(screens[-1], (SoloScreen, PuzzleScreen)):
            self._playing = screens[-1]

    def on_show(self) -> bool:
        """Whether the screen is that of the latest result."""
        return self._context.navigator.top is self._ending

    def latest(self) -> "dict[str, object] | None":
        """In the language that the toy has now."""
        screen = self._finished
        if isinstance(screen, PuzzleScreen):
            return {"name": name_of("", screen.number), "stars": screen.stars()}
        return _of_game(screen.game) if screen else None

    def memento(self) -> "list[Any] | None":
        """All that `restore` needs, for as long as a solo game's result is open.

        The save forgets a game as it ends, and a page may be reloaded at any moment.
        """
        screen = self._finished
        is_open = self._reviewing or self._ending in self._context.navigator.screens
        if not (isinstance(screen, SoloScreen) and is_open):
            return None
        game = screen.game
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
        rows = [bytes(row) for row in rows]
        game = finished_game(context.save, Rules(*fields), bytes(secret), flags, number, rows)
        if navigator.mode is TITLE:
            navigator.open(SOLO)
        elif navigator.mode is KIOSK:
            navigator.switch(VISIT)
        navigator.opening = None  # or it would begin a game
        self._playing = screen = (Visit if context.config.kiosk else OwnGame)(context, game)
        context.coach.cancel()
        screen.show_result()


def _of_game(game: SoloGame) -> "dict[str, object]":
    return {
        "name": name_of_game(game),
        "won": bool(game.won),
        "helped": bool(game.flags & HELPED),
        "junior": bool(game.flags & JUNIOR),
        "rows": game.rules.rows,
        "pegs": game.rules.pegs,
        "clues": [divmod(clue, 16) for _, clue in game.history],
    }
