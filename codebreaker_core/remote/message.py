"""The one message: where its sender stands. docs/duels.md describes it: change both or neither.

A side is never more than one guess and one answer ahead of what the other has heard, so its
latest message makes up for any that were lost.
"""

from binascii import crc32
from struct import pack_into, unpack_from

from ..compat import const
from ..duel_levels import ROUNDS
from .side import DONE, Side, pack_row, unpack_row

VERSION = 1
SIZE = 22
_FIELDS = "<BBBHHBH"  # after the version and the two names
_CHECK = const(4)

# Why a message changes nothing.
MANGLED = 0
OTHER_VERSION = 1
OWN = 2
FOREIGN = 3  # it belongs to another duel
OLD = 4
REPEATED = 5
OUT_OF_STEP = 6  # it cannot follow from what this side has said, so one has lost part of its save


class Unheeded(ValueError):
    """Its one argument is one of the reasons above."""


def write_message(game: int, mine: Side, theirs: Side) -> bytes:
    guesses, answers = len(mine.guesses), len(mine.answers)
    body = bytearray(SIZE - _CHECK)
    body[0] = VERSION
    body[1:7] = mine.name.to_bytes(3, "little") + theirs.name.to_bytes(3, "little")
    pack_into(
        _FIELDS,
        body,
        7,
        game,
        mine.flags << 2 | mine.level,
        guesses << 4 | answers,
        pack_row(mine.guesses[-1]) if guesses else 0,
        pack_row(theirs.guesses[answers - 1]) if answers else 0,
        mine.answers[-1] if answers else 0,
        pack_row(mine.code) if mine.flags & DONE else 0,
    )
    return sealed(bytes(body))


def sealed(body: bytes) -> bytes:
    return body + crc32(body).to_bytes(_CHECK, "little")


class Message:
    def __init__(self, data: bytes) -> None:
        """Every version begins with its number and ends with this check. Raises Unheeded."""
        if len(data) <= _CHECK or data != sealed(data[:-_CHECK]):
            raise Unheeded(MANGLED)
        if data[0] != VERSION:
            raise Unheeded(OTHER_VERSION)
        if len(data) != SIZE:
            raise Unheeded(MANGLED)
        self.sender = int.from_bytes(data[1:4], "little")
        self.addressee = int.from_bytes(data[4:7], "little")  # 0 in an invitation
        self.game, state, counts, guess, answered, self.answer, code = unpack_from(_FIELDS, data, 7)
        self.level, self.flags = state & 3, state >> 2 & 7
        self.guesses, self.answers = divmod(counts, 16)
        self.guess = unpack_row(guess)  # the latest
        self.answered = unpack_row(answered)  # the row that the latest answer is to
        self.code = unpack_row(code)
        counted = self.answers <= self.guesses <= min(self.answers + 1, ROUNDS)
        early = not self.addressee and (self.game or self.flags or counts)
        if early or not (self.sender and counted and (self.flags & DONE or not self.flags)):
            raise Unheeded(MANGLED)
