"""A player's notes, as far as a game must know them. `pencil` writes them."""

from struct import unpack_from

# Each slot has a word: a bit for each colour struck out there, and its held peg from HELD up.
# Then come the colours struck out everywhere, and those ticked as being in the code.
EVERY_SLOT = 7
TICKED = 8
HELD = 12
FORMAT = "<9H"
SIZE = 18  # for each side


class Notes:
    def __init__(self, saved: bytes = b"", side: int = 0) -> None:
        self.side = side
        self.words = [0] * 9
        if saved:
            self.words[:] = unpack_from(FORMAT, saved + bytes(2 * SIZE), side * SIZE)

    def struck(self, slot: int) -> int:
        """Bit `colour` is set if it is struck out there."""
        return self.words[slot] | self.words[EVERY_SLOT]

    def held(self, pegs: int) -> bytes:
        return bytes([word >> HELD for word in self.words[:pegs]])
