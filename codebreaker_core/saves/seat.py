"""A duel on two boards. It is kept after its end too, for the rematch and the score."""

from struct import pack_into, unpack_from

from ..compat import TYPE_CHECKING, const
from ..duel_levels import ROUNDS
from ..remote.seat import Seat
from ..remote.side import Side, pack_row, unpack_row
from . import tags
from .save import Record

if TYPE_CHECKING:
    from .save import Save

# The game's number, then my side and theirs, then each round.
_SIDE = "<3sBHH"  # its name, its flags and level, its code, and its wins before this game
_SIDE_SIZE = const(8)
_ROUND = "<HHB"  # my guess, their guess, and one more than their answer
_ROUND_SIZE = const(5)
_ROUNDS_AT = const(17)
_SIZE = _ROUNDS_AT + ROUNDS * _ROUND_SIZE


class SavedSeat(Record):
    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.SEAT, _SIZE)

    def load(self) -> "Seat | None":
        data = self.read()
        if not any(data[1:4]):
            return None
        seat, sides = Seat(0), []
        seat.game = data[0]
        for at in range(2):
            name, state, code, seat.earlier_wins[at] = unpack_from(_SIDE, data, 1 + at * _SIDE_SIZE)
            side = Side(int.from_bytes(name, "little"), state & 3)
            side.flags, side.code = state >> 2, unpack_row(code)
            sides.append(side)
        seat.mine, seat.theirs = sides
        for at in range(_ROUNDS_AT, _SIZE, _ROUND_SIZE):
            mine, theirs, answer = unpack_from(_ROUND, data, at)
            if mine:
                seat.mine.guesses.append(unpack_row(mine))
            if theirs:
                seat.theirs.guesses.append(unpack_row(theirs))
            if answer:
                seat.theirs.answers.append(answer - 1)
        seat.catch_up()
        return seat

    def keep(self, seat: Seat) -> None:
        data = bytearray(_SIZE)
        data[0] = seat.game
        for at, side in enumerate((seat.mine, seat.theirs)):
            name, state = side.name.to_bytes(3, "little"), side.flags << 2 | side.level
            wins = min(seat.earlier_wins[at], 0xFFFF)
            pack_into(_SIDE, data, 1 + at * _SIDE_SIZE, name, state, pack_row(side.code), wins)
            for row, guess in enumerate(side.guesses):
                pack_into("<H", data, _ROUNDS_AT + row * _ROUND_SIZE + 2 * at, pack_row(guess))
        for row, answer in enumerate(seat.theirs.answers):
            data[_ROUNDS_AT + row * _ROUND_SIZE + 4] = answer + 1
        self.keep_bytes(0, data)
