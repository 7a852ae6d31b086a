"""The game in progress, of whatever kind. Whatever changes it here also commits."""

from ..compat import TYPE_CHECKING, const
from . import layout
from .save import Record

if TYPE_CHECKING:
    from ..compat import Pegs
    from .save import Save

MAX_NOTES = 48
_NOTES = layout.GAME_END - layout.GAME  # their length, then their bytes
_HOUSE_LEVEL = const(5)


class Progress(Record):
    """docs/saves.md says what the level, the flags and the number mean in each kind of game."""

    def __init__(self, save: "Save") -> None:
        super().__init__(save, layout.GAME_TAG, _NOTES + 1 + MAX_NOTES, layout.GAME, _NOTES)

    def kind(self) -> str:
        return self._save.game_kind()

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
        """`rows` is how many commits the game may need, none of which should have to erase."""
        save = self._save
        save.begin_game(kind, rows)
        save.write(layout.LEVEL, bytes((level, flags)))
        save.set_pegs(layout.SECRET, secret)
        if fields:
            save.write(layout.RULES, bytes(fields))
        if number:
            save.set_number(layout.NUMBER, number, 3)
        for player, count in enumerate(wins):
            save.set_number(layout.MATCH + 2 * player, count, 2)
        save.commit()

    def end(self, tallied: int = -1) -> None:
        """A result written just before is in the same commit, so a cut cannot count it twice.

        A duel gives its place in the tally here, since it has no heap to load the statistics.
        """
        if 0 <= tallied < 3:
            self._save.count_up(layout.TALLY + 3 * tallied, 3)
        self._save.end_game()
        self._save.commit()

    def setup(self) -> "tuple[int, int, int, bytes, list[int]]":
        """The level, flags, number, fields and wins."""
        image, number = self._save.image, self._save.number
        fields = bytes(image[layout.RULES : layout.RULES + 4])
        wins = [number(layout.MATCH, 2), number(layout.MATCH + 2, 2)]
        return image[layout.LEVEL], image[layout.FLAGS], number(layout.NUMBER, 3), fields, wins

    def keep_flags(self, flags: int) -> None:
        self.keep_bytes(layout.FLAGS - layout.GAME, bytes((flags,)))

    def code(self, side: int, pegs: int) -> bytes:
        """Side 0 has the secret, or White's code."""
        return self._save.pegs(layout.BLACK_SECRET if side else layout.SECRET, pegs)

    def keep_codes(self, codes: "list[bytes]") -> None:
        for side, code in enumerate(codes):
            self._save.set_pegs(layout.BLACK_SECRET if side else layout.SECRET, code)
        self.keep_draft(b"")

    def rows(self, pegs: int) -> "list[bytes]":
        return self._save.rows(pegs)

    def keep_row(self, index: int, row: "Pegs") -> None:
        self._save.set_row(index, row)
        self._save.commit()

    def draft(self, pegs: int) -> bytes:
        return self._save.pegs(layout.DRAFT, pegs)

    def keep_draft(self, row: "Pegs") -> None:
        self._save.set_pegs(layout.DRAFT, row)
        self._save.commit()

    def count_crash(self) -> int:
        """Returns how many there have been since the last row."""
        crashes = self._save.count_up(layout.CRASHES)
        self._save.commit()
        return crashes

    def untouched_plain_solo(self) -> bool:
        """No peg has been placed, and starting the level again would give a game as good."""
        image = self._save.image
        plain = image[layout.FLAGS] < 4 and image[layout.LEVEL] != _HOUSE_LEVEL
        return plain and self.kind() == "solo" and not any(image[layout.DRAFT : layout.GAME_END])

    def notes(self) -> bytes:
        data = self.read()
        return data[_NOTES + 1 : _NOTES + 1 + data[_NOTES]]

    def keep_notes(self, data: "bytes | bytearray") -> None:
        """Up to MAX_NOTES bytes of the mode's own, which go when the game does."""
        self.keep_bytes(_NOTES, bytes((len(data),)) + data)
