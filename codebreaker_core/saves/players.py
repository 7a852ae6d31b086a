"""Who plays on this toy, and their score against each other."""

from ..compat import TYPE_CHECKING, const
from . import tags
from .save import Record
from .tags import MAX_PLAYERS

if TYPE_CHECKING:
    from .save import Save

BADGES = 6  # a badge is a picture with its colour
_WIDTH = const(2)


class Players(Record):
    """A player is a seat, from 0. The bytes: who is playing, then each seat's badge plus one."""

    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.PLAYERS, 1 + MAX_PLAYERS)
        self._wins = Record(save, tags.RIVALS, _WIDTH * MAX_PLAYERS * MAX_PLAYERS)

    def seats(self) -> "list[int]":
        """Those that are taken. A save that has never had players has one, in seat 0."""
        data = self.read()
        return [seat for seat in range(MAX_PLAYERS) if data[1 + seat] or seat == self._save.player]

    def badge(self, seat: int) -> int:
        return max(self.number(1 + seat) - 1, 0) % BADGES

    def keep_badge(self, seat: int, badge: int) -> None:
        if not 0 <= badge < BADGES:
            raise ValueError("there is no badge %r" % badge)
        if any(self.badge(other) == badge for other in self.seats() if other != seat):
            raise ValueError("another player has that badge")
        self.keep_number(1 + seat, badge + 1)

    def add(self, badge: int) -> int:
        """Returns the new player's seat."""
        seats = self.seats()
        if len(seats) == MAX_PLAYERS:
            raise ValueError("a toy has at most %d players" % MAX_PLAYERS)
        free = min(seat for seat in range(MAX_PLAYERS) if seat not in seats)
        with self._save.together():
            self.keep_number(1 + seats[0], self.badge(seats[0]) + 1)  # the first may have had none
            self.keep_badge(free, badge)
        return free

    def choose(self, seat: int) -> None:
        self._require(seat)
        self._save.player = seat
        self.keep_number(0, seat)

    def restore_turn(self) -> int:
        """Give the turn to the player whom the save names, and return their seat."""
        self._save.player = self.number(0) % MAX_PLAYERS
        return self._save.player

    def remove(self, seat: int) -> None:
        """With all that is theirs. If it was their turn, it passes to another."""
        save, others = self._save, self._require(seat)
        others.remove(seat)
        if not others:
            raise ValueError("the last player cannot be removed")
        with save.together():
            for key in save.used_keys():
                if key // tags.PER_PLAYER == seat:
                    save.put(key, b"")
            wins = bytearray(self._wins.read())
            for other in others:
                for at in (_place(seat, other), _place(other, seat)):
                    wins[at] = wins[at + 1] = 0
            self._wins.write(0, wins)
            self.keep_number(1 + seat, 0)
            if seat == save.player:
                save.player = others[0]
                self.keep_number(0, save.player)

    def wins(self, winner: int, loser: int) -> int:
        """How many duels the one has won against the other."""
        return self._wins.number(_place(winner, loser), _WIDTH)

    def keep_wins(self, winner: int, loser: int, wins: int) -> None:
        """A player who has been removed since the duel began has no score."""
        if winner in self.seats() and loser in self.seats():
            self._wins.keep_number(_place(winner, loser), wins, _WIDTH)

    def _require(self, seat: int) -> "list[int]":
        """Returns the seats that are taken."""
        seats = self.seats()
        if seat not in seats:
            raise ValueError("there is no player %r" % seat)
        return seats


def _place(winner: int, loser: int) -> int:
    return _WIDTH * (MAX_PLAYERS * winner + loser)
