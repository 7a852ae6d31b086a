"""The choice of an opponent, a side and the levels."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...match import SIDES, Match
from ..menu.screen import Menu, call
from ..registry import LINKED
from . import words
from .umpire import Umpire

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ..menu.screen import Entry


def ask_level(context: "Context", title: int, choose: "Callable[[int], None]") -> None:
    entries = [(name, call(choose, level)) for level, name in enumerate(words.LEVEL_NAMES)]
    context.navigator.push(Menu(context, title, entries))


class Arrangement:
    """Asks what is still open, and then begins. Only in a `fair` duel are the levels open."""

    def __init__(self, context: "Context", fair: bool) -> None:
        self._context = context
        self._fair = fair
        self._strength = self._side = self._first_level = 0

    def opponents(self) -> "list[Entry]":
        names = (words.TWO_PLAYERS,) + words.STRENGTHS
        entries: "list[Entry]" = [(name, call(self.against, at)) for at, name in enumerate(names)]
        return entries + [(common.BACK, self._context.navigator.pop)]

    def against(self, strength: int) -> None:
        self._strength = strength
        if strength:
            sides = [(name, call(self._play_as, at)) for at, name in enumerate(words.SIDE_ENTRIES)]
            self._context.navigator.push(Menu(self._context, words.CHOOSE_SIDE, sides))
        else:
            self._play_as(0)

    def _play_as(self, side: int) -> None:
        self._side = side
        if self._fair:
            title = words.YOU_CRACK if self._strength else words.CRACKS[0]
            ask_level(self._context, title, self._ask_second_level)
        else:
            self._begin(0)

    def _ask_second_level(self, first_level: int) -> None:
        self._first_level = first_level
        title = words.TOY_CRACKS if self._strength else words.CRACKS[1]
        ask_level(self._context, title, self._begin)

    def _begin(self, second_level: int) -> None:
        levels = self._first_level, second_level
        match = Match(self._context.save, self._strength, SIDES[self._side], levels)
        match.begin()
        Umpire(self._context, match).hand_over()


def start(context: "Context", two_players: int) -> None:
    def fair_duel() -> None:
        opponents = Arrangement(context, True).opponents()
        context.navigator.push(Menu(context, words.FAIR_DUEL, opponents))

    plain = Arrangement(context, False)
    if two_players:
        plain.against(0)
        return
    entries = plain.opponents()
    entries.append((words.FAIR_DUEL, fair_duel))
    device = context.workbench.device
    if getattr(device, "link", None):
        entries.append((words.TWO_TOYS, lambda: context.navigator.open(LINKED)))
    elif hasattr(device, "post"):
        entries.append((words.BY_LINK, lambda: context.navigator.open(LINKED)))
    context.navigator.push(Menu(context, words.TITLE, entries))


def resume(context: "Context") -> None:
    match = Match(context.save, 0, "white")
    match.restore()
    Umpire(context, match).hand_over()
