"""What a seat knows, as the duel's screens take it."""

from ...compat import TYPE_CHECKING
from ...duel_levels import JUNIOR_LEVEL
from ...remote.side import marks_in
from ..duel.half import Half

if TYPE_CHECKING:
    from ...remote.seat import Seat
    from ...remote.side import Side


def _half(seat: "Seat", side: "Side", target: bytes) -> Half:
    junior = side.level == JUNIOR_LEVEL
    marks = [marks_in(answer) for answer in seat.answers_to(side)] if junior else None
    legal = not side.rules.secret_fault(target)
    return Half(side.rules, seat.history(side), marks, target if legal else b"")


def halves_at(seat: "Seat") -> "list[Half]":
    """White's, then Black's."""
    mine, theirs = (
        _half(seat, seat.mine, seat.theirs.code),
        _half(seat, seat.theirs, seat.mine.code),
    )
    return [mine, theirs] if seat.is_white() else [theirs, mine]
