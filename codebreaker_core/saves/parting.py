"""Removes a player without spoiling the others' unfinished duels against them."""

from ..compat import TYPE_CHECKING, const
from . import tags
from .players import Players
from .rivalry import FIRST_PLAYER, Rivalry
from .save import Record

if TYPE_CHECKING:
    from .save import Save

_DUEL = tags.GAMES + tags.GAME_KINDS.index("duel")
_GUEST = const(0)
# In a duel's record, which `Progress` reaches only while that duel is open.
_RIVAL = const(10)
_WINS = const(19)


def remove_player(save: "Save", seat: int) -> None:
    """A guest takes their side, or it would pass to whoever is given the seat next."""
    players, playing = Players(save), save.player
    with save.together():
        for other in players.seats():
            save.player = other
            _seat_a_guest(save, FIRST_PLAYER + seat)
        save.player = playing
        players.remove(seat)


def _seat_a_guest(save: "Save", rival: int) -> None:
    duel = Record(save, _DUEL, _WINS + 4)
    if duel.number(_RIVAL) == rival:
        duel.keep_number(_RIVAL, _GUEST)
        for player, wins in enumerate(Rivalry(save, _GUEST).wins()):
            duel.keep_number(_WINS + 2 * player, wins, 2)
