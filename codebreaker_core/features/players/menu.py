"""The menu of players."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.options import LANGUAGE
from ...saves.parting import remove_player
from ...saves.players import Players
from ...saves.tags import MAX_PLAYERS
from ..menu import words as menu_words
from ..menu.screen import Menu, call
from . import words
from .who import hand_over, player_entries, take_settings

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ..menu.screen import Entry


class PlayersMenu(Menu):
    def __init__(self, context: "Context") -> None:
        self._players = Players(context.save)
        seats = self._players.seats()
        entries = player_entries(self._players, self._choose)
        if len(seats) < MAX_PLAYERS:
            entries.append((words.ADD, lambda: self._pick_badge(self._add, seats)))
        others = [seat for seat in seats if seat != context.save.player]
        entries.append((words.CHANGE, lambda: self._pick_badge(self._change_badge, others)))
        if others:
            entries.append((words.REMOVE, self._ask_whom))
        super().__init__(context, words.PLAYERS, entries + [(common.BACK, self.back)])
        self.turn(seats.index(context.save.player))

    def _choose(self, seat: int) -> None:
        if seat == self.context.save.player:
            self.back()
        else:
            hand_over(self.context, seat)

    def _pick_badge(self, picked: "Callable[[int], None]", seats: "list[int]") -> None:
        """Any but those of these players."""
        taken = [self._players.badge(seat) for seat in seats]
        free = [badge for badge in range(len(common.BADGES)) if badge not in taken]
        self._ask(words.PICK, [(common.BADGES[badge], call(picked, badge)) for badge in free])

    def _ask_whom(self) -> None:
        self._ask(words.WHOM, player_entries(self._players, self._ask_before_removing))

    def _ask(self, question: int, answers: "list[Entry]") -> None:
        menu = Menu(self.context, question, answers + [(common.BACK, self.back)])
        menu.takes_double_press = False
        self.context.navigator.push(menu)

    def _add(self, badge: int) -> None:
        """The newcomer starts afresh, but in the language that the toy is speaking."""
        context, players = self.context, self._players
        language = context.options.values[LANGUAGE]
        with context.save.together():
            players.choose(players.add(badge))
            context.options.restore()
            context.options.values[LANGUAGE] = language
            context.options.keep()
        hand_over(context, players.restore_turn())  # not the newcomer, if the save was full

    def _change_badge(self, badge: int) -> None:
        self._players.keep_badge(self.context.save.player, badge)
        start(self.context, 0)

    def _ask_before_removing(self, seat: int) -> None:
        context, name = self.context, common.BADGES[self._players.badge(seat)]
        answers = (menu_words.NO, self.back), (menu_words.YES, call(self._remove, seat))
        question = Menu(context, (words.REMOVE_ONE, name), answers, words.ALL_GOES, words.LEAVING)
        context.navigator.replace(question)

    def _remove(self, seat: int) -> None:
        remove_player(self.context.save, seat)
        take_settings(self.context)
        start(self.context, 0)


def start(context: "Context", _: int) -> None:
    context.navigator.reset(PlayersMenu(context))
