"""What the players of a duel are called, on a toy that a family shares."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.players import Players
from ...saves.rivalry import FIRST_PLAYER

if TYPE_CHECKING:
    from ...saves.save import Save


def names_of(save: "Save", rival: int) -> "list[int]":
    """Of players 1 and 2. There are none against a guest, or a player who has been removed."""
    players, seats = Players(save), (save.player, rival - FIRST_PLAYER)
    if rival < FIRST_PLAYER or seats[1] not in players.seats():
        return []
    return [common.BADGES[players.badge(seat)] for seat in seats]
