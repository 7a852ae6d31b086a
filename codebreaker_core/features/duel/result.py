"""The result of a duel on one toy."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.rivalry import Rivalry
from ..menu.screen import confirm
from ..registry import UMPIRE
from . import words
from .end import DuelEnd, verdict_on
from .half import Half, both_clues
from .names import names_of

if TYPE_CHECKING:
    from ...match import Terms
    from ...shell.context import Context


def start(context: "Context", outcome: "tuple[list[tuple], int, bool, Terms]") -> None:
    """Each half is given as its fields, since a Half would keep its code in the heap for a review.

    The winner is a side, or -1. The terms are those of a rematch.
    """

    def forget_score() -> None:
        rivalry.keep_wins([0, 0])
        start(context, outcome)

    fields, winner, resigned, terms = outcome
    halves = [Half(*half) for half in fields]
    navigator, strength = context.navigator, terms[0]
    rivalry = Rivalry(context.save, strength or terms[3])
    names, wins = names_of(context.save, terms[3]), rivalry.wins()
    score = [words.SCORE_WITH_COMPUTER if strength else words.SCORE] + wins
    lines = (
        verdict_on(halves, winner),
        [words.NAMED_SCORE, names[0]] + wins + names[1:] if names else score,
        words.RESIGNED[1 - winner] if resigned else both_clues(halves),
    )
    entries = [
        (words.REMATCH, lambda: navigator.switch(UMPIRE, terms)),
        (common.HOME, navigator.home),
        (words.NEW_SCORE, lambda: confirm(context, words.FORGET_SCORE, forget_score)),
    ]
    navigator.reset(DuelEnd(context, halves, lines, entries, outcome))
