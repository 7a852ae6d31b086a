"""Where a player can go from a result."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...rules import STARTER
from ...saves.options import REVIEW as OFFERS_REVIEW
from ...saves.progress import FIXED, FRIEND, HELPED, JUNIOR, NUMBERED
from ...saves.scores import Scores
from ...saves.statistics import OTHER
from ..registry import FRIENDS_CODE, NUMBERED_GAME, REVIEW, SIGNING, SOLO, VISIT
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ..menu.screen import Entry
    from .finished import Finished

_SIGNED = const(128)  # among the game's flags, so that it outlasts a review


def offers(
    context: "Context", game: "Finished", show_afresh: "Callable[[], None]"
) -> "list[Entry]":
    navigator, kiosk = context.navigator, context.config.kiosk

    def sign(initials: bytes) -> "list[bytes]":
        scores = Scores(context.save, game.level)
        scores.add(game.rows_played, initials)
        game.flags |= _SIGNED
        show_afresh()
        return scores.entries

    def again() -> None:
        if kiosk:
            navigator.switch(VISIT)
        elif game.flags & (FRIEND | NUMBERED):
            navigator.switch(FRIENDS_CODE if game.flags & FRIEND else NUMBERED_GAME)
        else:
            navigator.switch(SOLO, game.rules.fields() if game.level == OTHER else game.level)

    def review() -> None:
        navigator.open(REVIEW, (game.rules, game.secret, game.history), (game.outcome(), True))

    entries: "list[Entry]" = [(common.AGAIN, again)]
    if kiosk and _is_a_high_score(context, game):
        entries.insert(0, (words.SIGN, lambda: context.visit(SIGNING, sign)))
    can_be_reviewed = game.history and not game.flags & JUNIOR
    if context.options.values[OFFERS_REVIEW] and can_be_reviewed and shows_code(game):
        entries.append((words.REVIEW, review))
    return entries + [(words.FINISH if kiosk else common.HOME, navigator.home)]


def shows_code(game: "Finished") -> bool:
    return game.won or not game.flags & FIXED


def _is_a_high_score(context: "Context", game: "Finished") -> bool:
    # Whoever has once heard a fixed code could win in one row.
    aided = game.flags & (HELPED | FIXED) or game.flags & JUNIOR and game.level != STARTER
    ranked = game.won and not (aided or game.flags & _SIGNED) and game.level != OTHER
    return ranked and Scores(context.save, game.level).takes(game.rows_played)
