"""What a seat knows, as the duel's screens take it."""

from ...compat import TYPE_CHECKING
from ...duel import JUNIOR_LEVEL
from ...remote.seat import DRAWN, WON
from ...remote.side import AGAIN, marks_in
from ..duel import words as duel_words
from ..duel.cards import both_clues, verdict
from ..duel.half import Half
from . import words

if TYPE_CHECKING:
    from ...remote.seat import Seat
    from ...remote.side import Side
    from ...ui.catalogue import Text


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


def last_words(seat: "Seat", halves: "list[Half]") -> "list[Text]":
    """The verdict, the running score, and how it came about."""
    result, their_side = seat.result(), int(seat.is_white())
    winner = -1 if result == DRAWN else 1 - their_side if result == WON else their_side
    title = verdict(halves, winner)
    note: "Text"
    if seat.false_row():
        note = words.FALSE_CLUE[their_side], seat.false_row()
    elif seat.played_out():
        note = both_clues(halves)
    elif result == DRAWN:
        title, note = words.BOTH_RESIGNED, duel_words.RESIGNED[their_side]
    else:
        note = duel_words.RESIGNED[1 - winner]
    if seat.theirs.flags & AGAIN and not seat.false_row():
        note = words.REMATCH_WANTED
    return [title, [words.SCORE] + seat.wins(), note]
