"""A link names a numbered game or a puzzle, as `game=easy-0042` or `puzzle=17`."""

from .. import puzzles
from ..compat import TYPE_CHECKING
from ..features.registry import RESUMERS
from ..features.solo.screen import new_game
from ..numbered import numbered_secret
from ..rules import LEVEL_KEYS, LEVELS
from ..saves.progress import Progress
from ..saves.stars import Stars
from ..shell.navigator import RESUME
from ..solo import NUMBERED, saved_game

if TYPE_CHECKING:
    from ..shell.context import Context
    from ..shell.displays import Displays


def link_to(level: str, number: int) -> str:
    """With no level, it is a puzzle."""
    return "game=%s-%04d" % (level, number) if level else "puzzle=%d" % number


def read_link(link: str) -> "tuple[str, int] | None":
    """The level and the number, as `link_to` takes them. Chat programs add punctuation."""
    kind, _, target = link.lower().strip().rstrip(".,;!)/").partition("=")
    level, _, digits = target.rpartition("-")
    if not 0 < len(digits) <= 4 or any(digit not in "0123456789" for digit in digits):
        return None
    number = int(digits, 10)
    if kind == "game" and level in LEVELS and level in LEVEL_KEYS:
        return level, number
    if kind == "puzzle" and target == digits and 1 <= number <= puzzles.COUNT:
        return "", number
    return None


class Links:
    def __init__(self, context: "Context", displays: "Displays") -> None:
        self._context = context
        self._displays = displays

    def follow(self, link: str, agreed: bool) -> str:
        """Says what came of it: "opened", "unknown", "kiosk", or "ask" if a game would be lost."""
        context, target = self._context, read_link(link)
        progress = Progress(context.save)
        if not target:
            return "unknown"
        if context.config.kiosk:
            return "kiosk"
        if target == self._in_progress():
            return "opened"
        if progress.kind() and not (agreed or progress.untouched_plain_solo()):
            return "ask"
        if progress.kind() == "solo":
            saved_game(context.save).finish()  # as giving up does, so a link dodges no loss
        level, number = target
        if level:
            new_game(context, LEVELS[level], numbered_secret(level, number), NUMBERED, number)
        else:
            Stars(context.save).begin(number)
        context.navigator.home()
        context.navigator.open(RESUMERS[progress.kind()], RESUME)
        self._displays.touch()
        return "opened"

    def _in_progress(self) -> "tuple[str, int] | None":
        progress = Progress(self._context.save)
        level, flags, number = progress.setup()[:3]
        if progress.kind() == "solo" and flags & NUMBERED:
            return LEVEL_KEYS[level], number
        return ("", number) if progress.kind() == "puzzle" else None
