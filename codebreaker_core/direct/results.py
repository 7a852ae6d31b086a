"""The latest result, to show to a friend. It has clues and no pegs, so it gives no code away."""

from .. import words
from ..compat import TYPE_CHECKING
from ..features.menu.screen import Ending
from ..features.play.screen import PlayScreen
from ..features.puzzle.solving import PuzzleScreen
from ..features.solo.screen import SoloScreen
from ..rules import LEVEL_KEYS
from ..solo import HELPED, NUMBERED, OTHER
from .links import link_to
from .wording import wording

if TYPE_CHECKING:
    from ..shell.context import Context
    from ..solo import SoloGame


class Results:
    def __init__(self, context: "Context") -> None:
        self._context = context
        self._game: "SoloGame | None" = None
        self._puzzle: "PuzzleScreen | None" = None
        self._fresh = False
        self.latest: "dict[str, object] | None" = None

    def watch(self) -> None:
        top, game = self._context.navigator.top, self._game
        if game and (game.won or game.lost):
            self.latest, self._game, self._fresh = _of_game(game), None, True
        if isinstance(top, PlayScreen):
            self._game = top.game if isinstance(top, SoloScreen) else None
            self._puzzle = top if isinstance(top, PuzzleScreen) else None
            self._fresh = False
        elif isinstance(top, Ending) and self._puzzle:
            number, stars = self._puzzle.number, self._puzzle.stars()
            self.latest = {"puzzle": number, "stars": stars, "link": link_to("", number)}
            self._puzzle, self._fresh = None, True

    def on_show(self) -> bool:
        """Whether the screen is that of the latest result."""
        return self._fresh and isinstance(self._context.navigator.top, Ending)


def _of_game(game: "SoloGame") -> "dict[str, object]":
    numbered = game.flags & NUMBERED
    return {
        "level": "" if game.level == OTHER else wording(words.LEVEL_NAMES[game.level]),
        "number": "%04d" % game.number if numbered else "",
        "link": link_to(LEVEL_KEYS[game.level], game.number) if numbered else "",
        "won": bool(game.won),
        "helped": bool(game.flags & HELPED),
        "rows": game.rules.rows,
        "pegs": game.rules.pegs,
        "clues": [divmod(clue, 16) for _, clue in game.history],
    }
