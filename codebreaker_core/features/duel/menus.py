"""The choice of an opponent, a side and the levels."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.players import Players
from ...saves.rivalry import FIRST_PLAYER
from ..menu.screen import Menu, call
from ..registry import LINKED, UMPIRE
from . import words
from .levels import ask_level

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry


class Arrangement:
    """Asks what is still open, and then begins. Only in a `fair` duel are the levels open."""

    def __init__(self, context: "Context", fair: bool) -> None:
        self._context = context
        self._fair = fair
        self._strength = self._side = self._first_level = self._rival = 0

    def opponents(self) -> "list[Entry]":
        names = (words.TWO_PLAYERS,) + words.STRENGTHS
        entries: "list[Entry]" = [(name, call(self.against, at)) for at, name in enumerate(names)]
        return entries + [(common.BACK, self._context.navigator.pop)]

    def against(self, strength: int) -> None:
        self._strength, self._rival = strength, 0
        if strength:
            sides = [(name, call(self._play_as, at)) for at, name in enumerate(words.SIDE_ENTRIES)]
            self._context.navigator.push(Menu(self._context, words.CHOOSE_SIDE, sides))
        elif self._context.is_shared():
            self._ask_whom()
        else:
            self._play_as(0)

    def _ask_whom(self) -> None:
        def choose(rival: int) -> None:
            self._rival = rival
            self._play_as(0)

        context = self._context
        players = Players(context.save)
        entries = [
            (common.BADGES[players.badge(seat)], call(choose, FIRST_PLAYER + seat))
            for seat in players.seats()
            if seat != context.save.player
        ]
        entries.append((words.GUEST, call(choose, 0)))
        context.navigator.push(Menu(context, words.AGAINST_WHOM, entries))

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
        side, levels = "black" if self._side else "white", (self._first_level, second_level)
        self._context.navigator.switch(UMPIRE, (self._strength, side, levels, self._rival))


def start(context: "Context", _: int) -> None:
    def fair_duel() -> None:
        opponents = Arrangement(context, True).opponents()
        context.navigator.push(Menu(context, words.FAIR_DUEL, opponents))

    entries = Arrangement(context, False).opponents()
    entries.append((words.FAIR_DUEL, fair_duel))
    device = context.workbench.device
    if getattr(device, "link", None):
        entries.append((words.TWO_TOYS, lambda: context.navigator.open(LINKED)))
    elif hasattr(device, "post"):
        entries.append((words.BY_LINK, lambda: context.navigator.open(LINKED)))
    context.navigator.push(Menu(context, words.TITLE, entries))
