"""A player's running score in duels against one opponent."""

from ..compat import TYPE_CHECKING, const
from . import tags
from .players import Players
from .save import Record

if TYPE_CHECKING:
    from .save import Save

# An opponent is 0 for a guest, 1 to 3 for the computer's strengths, or this plus a player's seat.
FIRST_PLAYER = 4
_WIDTH = const(2)


class Rivalry(Record):
    def __init__(self, save: "Save", opponent: int) -> None:
        super().__init__(save, tags.DUEL_SCORES, FIRST_PLAYER * 2 * _WIDTH)
        self._at = opponent * 2 * _WIDTH
        self._other = opponent - FIRST_PLAYER

    def wins(self) -> "list[int]":
        """The player's, then the opponent's."""
        if self._other < 0:
            return [self.number(self._at, _WIDTH), self.number(self._at + _WIDTH, _WIDTH)]
        players, player = Players(self._save), self._save.player
        return [players.wins(player, self._other), players.wins(self._other, player)]

    def keep_wins(self, wins: "list[int]") -> None:
        save = self._save
        with save.together():
            if self._other < 0:
                self.keep_number(self._at, wins[0], _WIDTH)
                self.keep_number(self._at + _WIDTH, wins[1], _WIDTH)
            else:
                Players(save).keep_wins(save.player, self._other, wins[0])
                Players(save).keep_wins(self._other, save.player, wins[1])
