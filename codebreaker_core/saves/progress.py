"""A player's games. One is open, and one of each other kind may have been put down for later."""

from struct import unpack_from

from ..compat import TYPE_CHECKING, const
from . import layout, tags
from .save import Record
from .tags import GAME_KINDS

if TYPE_CHECKING:
    from ..compat import Pegs
    from .save import Save

MAX_NOTES = 48

# A solo game's flags.
JUNIOR = 1
FIXED = 2  # the secret comes from settings.toml
HELPED = 4
NUMBERED = 8
FRIEND = 16

# Where each part of a game is in its record. The first byte is its kind.
_CRASHES = const(1)
_LEVEL = const(2)
_FLAGS = const(3)
_SECRET = const(4)
_RULES = const(8)
_NUMBER = const(12)
_BLACK_SECRET = const(15)
_WINS = const(19)
_DRAFT = const(24)
_ROWS = const(28)
_SIZE = const(148)


class Progress(Record):
    """The open game. Whatever changes it here also commits.

    docs/saves.md says what the level, the flags and the number mean in each kind of game.
    """

    def __init__(self, save: "Save") -> None:
        super().__init__(save, tags.GAMES, _SIZE)

    def key(self) -> int:
        return self._save.key(tags.GAMES + self._kind())

    def kind(self) -> str:
        return GAME_KINDS[self._kind()]

    def begin(
        self,
        kind: str,
        rows: int,
        level: int = 0,
        flags: int = 0,
        number: int = 0,
        secret: "Pegs" = b"",
        fields: "tuple[int, ...]" = (),
        wins: "list[int] | tuple[()]" = (),
    ) -> None:
        """It replaces any game of its kind. An open game of another kind is put down.

        `rows` is how many commits the game may need, none of which should have to erase.
        """
        save = self._save
        save.make_room(rows + 3)
        with save.together():
            self.pick_up(kind)
            self._clear_with_notes()
            self.write(0, bytes((GAME_KINDS.index(kind), 0, level, flags)) + _packed(secret))
            if fields:
                self.write(_RULES, bytes(fields))
            if number:
                self.keep_number(_NUMBER, number, 3)
            for player, count in enumerate(wins):
                self.keep_number(_WINS + 2 * player, count, 2)
        if save.full:
            self.put_down()  # or the end of the game that was not kept would end an older one

    def end(self, tallied: int = -1) -> None:
        """Only programs written for format 2 give `tallied`. The toy uses `Tally`."""
        if 0 <= tallied < 3:
            self._save.count_up(layout.TALLY + 3 * tallied, 3)  # type: ignore[operator]
        self._clear_with_notes()
        self.put_down()

    def put_down(self) -> None:
        self._open(0)

    def pick_up(self, kind: str) -> None:
        """Open the game of this kind. One that is open already is put down."""
        self._save.full = False
        self._open(GAME_KINDS.index(kind))

    def has(self, kind: str) -> bool:
        """Whether there is a game of this kind, be it open or put down."""
        return bool(self._save.get(self._save.key(tags.GAMES + GAME_KINDS.index(kind))))

    def waiting(self) -> "list[str]":
        return [kind for kind in GAME_KINDS[1:] if self.has(kind)]

    def is_put_down(self, kind: str) -> bool:
        return self.has(kind) and kind != self.kind()

    def write(self, at: int, data: "bytes | bytearray") -> None:
        if self._may_write():
            super().write(at, data)

    def setup(self) -> "tuple[int, int, int, bytes, list[int]]":
        """The level, flags, number, fields and wins."""
        data = self.read()
        number = int.from_bytes(data[_NUMBER : _NUMBER + 3], "little")
        wins = list(unpack_from("<HH", data, _WINS))
        return data[_LEVEL], data[_FLAGS], number, data[_RULES : _RULES + 4], wins

    def keep_level(self, level: int) -> None:
        self.keep_number(_LEVEL, level)

    def keep_flags(self, flags: int) -> None:
        self.keep_number(_FLAGS, flags)

    def code(self, side: int, pegs: int) -> bytes:
        """Side 0 has the secret, or White's code."""
        return _unpacked(self.read(), _BLACK_SECRET if side else _SECRET, pegs)

    def keep_codes(self, codes: "list[bytes]") -> None:
        self._keep_parts((_DRAFT, bytes(4)), *zip((_SECRET, _BLACK_SECRET), map(_packed, codes)))

    def rows(self, pegs: int) -> "list[bytes]":
        data, rows = self.read(), []
        for at in range(_ROWS, _SIZE, 4):
            row = _unpacked(data, at, pegs)
            if not max(row):
                break
            rows.append(row)
        return rows

    def keep_row(self, index: int, row: "Pegs") -> None:
        if not 0 <= 4 * index < _SIZE - _ROWS:
            raise ValueError("a game has no row %r" % index)
        # With a row played, the game has got past whatever crashed it.
        self._keep_parts((_ROWS + 4 * index, _packed(row)), (_DRAFT, bytes(4)), (_CRASHES, b"\0"))

    def draft(self, pegs: int) -> bytes:
        return _unpacked(self.read(), _DRAFT, pegs)

    def keep_draft(self, row: "Pegs") -> None:
        self.keep_bytes(_DRAFT, _packed(row))

    def count_crash(self) -> int:
        """Returns how many there have been since the last row."""
        crashes = self.number(_CRASHES) + 1
        self.keep_number(_CRASHES, crashes)
        return crashes

    def untouched_plain_solo(self) -> bool:
        """No peg has been placed, and starting the level again would give a game as good."""
        _, flags, _, house_rules, _ = self.setup()
        special = flags & (HELPED | NUMBERED | FRIEND) or any(house_rules)
        return self.kind() == "solo" and not special and not any(self.read()[_DRAFT:])

    def notes(self) -> bytes:
        data = self._notes().read()
        return data[1 : 1 + data[0]]

    def keep_notes(self, data: "bytes | bytearray") -> None:
        """Up to MAX_NOTES bytes of the mode's own, which go when the game does."""
        if len(data) > MAX_NOTES:
            raise ValueError("a game's notes have at most %d bytes" % MAX_NOTES)
        if self._may_write():
            padding = bytes(MAX_NOTES - len(data))
            self._notes().keep_bytes(0, bytes((len(data),)) + bytes(data) + padding)

    def _keep_parts(self, *parts: "tuple[int, bytes]") -> None:
        """Each is a place and its bytes. A `write` for each would look for the record each time."""
        save = self._save
        if self._may_write():
            key = self.key()
            data = bytearray(save.get(key) + bytes(_SIZE))
            for at, part in parts:
                data[at : at + len(part)] = part
            save.put(key, bytes(data))
        save.commit()

    def _kind(self) -> int:
        kind = self._save.get(self._save.key(tags.OPEN_GAME))
        return kind[0] if kind and kind[0] < len(GAME_KINDS) else 0

    def _open(self, kind: int) -> None:
        self._save.put(self._save.key(tags.OPEN_GAME), bytes((kind,)))
        self._save.commit()

    def _notes(self) -> Record:
        return Record(self._save, tags.NOTES + self._kind(), 1 + MAX_NOTES)

    def _clear_with_notes(self) -> None:
        key = self.key()
        self._save.put(key, b"")
        self._save.put(key + (tags.NOTES - tags.GAMES), b"")

    def _may_write(self) -> bool:
        """After a change that found no room, the game is kept no further. It would have a gap."""
        if self._save.full:
            self._save.refuse()
            return False
        return self._kind() > 0


def _packed(pegs: "Pegs") -> bytes:
    """Half a byte to a peg, the first lowest."""
    packed = 0
    for slot in range(len(pegs)):
        packed |= pegs[slot] << 4 * slot
    return packed.to_bytes(4, "little")


def _unpacked(data: bytes, at: int, length: int) -> bytes:
    pegs = bytearray(length)  # a generator would leave 100 bytes of garbage between rows
    for slot in range(length):
        pegs[slot] = data[at + slot // 2] >> slot % 2 * 4 & 15
    return bytes(pegs)
