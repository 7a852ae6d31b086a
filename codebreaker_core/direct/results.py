"""The latest result, to show to a friend. It has clues and no pegs, so it gives no code away."""

from .. import words
from ..compat import TYPE_CHECKING
from ..modes.puzzle.solving import PuzzleScreen
from ..rules import LEVEL_KEYS
from ..saves.stars import Stars
from ..screens.celebration import Celebration
from ..screens.solo import SoloScreen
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
        self._puzzle = 0
        self.latest: "dict[str, object] | None" = None

    def watch(self) -> None:
        top, game = self._context.navigator.top, self._game
        if game and (game.won or game.lost):
            self.latest, self._game = _of_game(game), None
        if isinstance(top, SoloScreen):
            self._game = top.game
        elif isinstance(top, PuzzleScreen):
            self._puzzle = top.number
        elif isinstance(top, Celebration) and self._puzzle:
            number, self._puzzle = self._puzzle, 0
            stars = Stars(self._context.save).of(number)
            self.latest = {"puzzle": number, "stars": stars, "link": link_to("", number)}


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
