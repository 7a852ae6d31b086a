"""A link names a numbered game or a puzzle, as `game=easy-0042`, `puzzle=17` or `game=today`."""

from .. import puzzles, words
from ..compat import TYPE_CHECKING
from ..features.registry import RESUMERS, WHO_PLAYS
from ..features.solo.screen import new_game
from ..numbered import numbered_secret
from ..rules import LEVEL_KEYS, LEVELS
from ..saves.progress import Progress
from ..saves.stars import Stars
from ..shell.idling import put_away
from ..shell.navigator import RESUME
from ..solo import NUMBERED, OTHER, saved_game
from . import daily, letters
from .wording import wording

if TYPE_CHECKING:
    from ..features.result.finished import Finished
    from ..shell.context import Context
    from ..shell.displays import Displays
    from ..solo import SoloGame


def link_to(level: str, number: int) -> str:
    """With no level, it is a puzzle."""
    return "game=%s-%04d" % (level, number) if level else "puzzle=%d" % number


def read_link(link: str, day: int = 0) -> "tuple[str, int] | None":
    """The level and the number, as `link_to` takes them.

    Chat programs add punctuation, spaces and tracking parameters.
    """
    link = link.strip()
    for end in "?&# \t\n\xa0\u200b":
        link = link.split(end)[0]
    kind, _, target = link.lower().rstrip(".,;:!)]>/'\"").partition("=")
    if target == "today":
        return {"game": daily.game_of(day), "puzzle": ("", daily.puzzle_of(day))}.get(kind)
    level, _, digits = target.rpartition("-")
    if not 0 < len(digits) <= 4 or any(digit not in "0123456789" for digit in digits):
        return None
    number = int(digits, 10)
    if kind == "game" and level in LEVELS and level in LEVEL_KEYS:
        return level, number
    if kind == "puzzle" and target == digits and 1 <= number <= puzzles.COUNT:
        return "", number
    return None


def name_of(level: str, number: int) -> "dict[str, str]":
    """What a link opens: the parts of its name, in the toy's language, and the link itself."""
    link = link_to(level, number)
    if not level:
        return {"kind": "puzzle", "number": str(number), "link": link}
    named = wording(words.LEVEL_NAMES[LEVEL_KEYS.index(level)])
    return {"kind": "numbered", "level": named, "number": "%04d" % number, "link": link}


def name_of_game(game: "SoloGame | Finished") -> "dict[str, str]":
    if game.flags & NUMBERED:
        return name_of(LEVEL_KEYS[game.level], game.number)
    if game.level == OTHER:
        return {"kind": "house"}
    return {"kind": "level", "level": wording(words.LEVEL_NAMES[game.level])}


class Links:
    def __init__(self, context: "Context", displays: "Displays") -> None:
        self._context = context
        self._displays = displays

    def follow(self, link: str, agreed: bool, day: int = 0) -> "dict[str, object]":
        """The `outcome` is "opened", "unknown", "kiosk", or "ask" if a game would be given up.

        It is "wait" while the toy asks who is playing, since the game would be theirs.
        A question has the names of the `wanted` and the `present` game, and whether it is a `loss`.
        An open game of another kind is only put down, and then it `waits`.
        """
        context, target = self._context, read_link(link, day)
        if WHO_PLAYS in context.navigator.features():
            return {"outcome": "wait"}
        if letters.MARK in link.lower():
            return self._follow_duel(link, agreed)
        if not target:
            return {"outcome": "unknown"}
        if context.config.kiosk:
            return {"outcome": "kiosk"}
        if link_to(*target) == self.current():
            return {"outcome": "opened"}
        put_away(context)  # a half-made row is part of the game
        progress, kind = Progress(context.save), "solo" if target[0] else "puzzle"
        opened, in_the_way = progress.kind(), kind in progress.waiting()
        with context.save.together():
            progress.pick_up(kind)
            if not in_the_way:
                self._begin(*target)
            elif link_to(*target) != self.current():
                if not (agreed or progress.untouched_plain_solo() and not any(progress.notes())):
                    question = self._question(*target)
                    progress.pick_up(opened)
                    return question
                if kind == "solo":
                    saved_game(context.save).finish()  # as giving up does: a link dodges no loss
                self._begin(*target)
        context.navigator.home()
        context.navigator.open(RESUMERS[kind], RESUME)
        self._displays.touch()
        return {"outcome": "opened", "waits": opened not in ("", kind)}

    def _follow_duel(self, link: str, agreed: bool) -> "dict[str, object]":
        context = self._context
        outcome = "kiosk" if context.config.kiosk else letters.open_letter(context, link, agreed)
        self._displays.touch()
        wanted, present = {"kind": "invitation"}, {"kind": "own-invitation"}
        return {"outcome": outcome, "wanted": wanted, "present": present, "loss": False}

    def current(self) -> str:
        """The link to the game in progress, if it has one."""
        progress = Progress(self._context.save)
        level, flags, number = progress.setup()[:3]
        if progress.kind() == "solo" and flags & NUMBERED:
            return link_to(LEVEL_KEYS[level], number)
        return link_to("", number) if progress.kind() == "puzzle" else ""

    def _question(self, level: str, number: int) -> "dict[str, object]":
        save = self._context.save
        game = saved_game(save) if level else None
        return {
            "outcome": "ask",
            "wanted": name_of(level, number),
            "present": name_of_game(game) if game else name_of("", Stars(save).current()[0]),
            "loss": bool(game and game.history),
        }

    def _begin(self, level: str, number: int) -> None:
        if level:
            secret = numbered_secret(level, number)
            new_game(self._context, LEVEL_KEYS.index(level), secret, NUMBERED, number).begin()
        else:
            Stars(self._context.save).begin(number)
