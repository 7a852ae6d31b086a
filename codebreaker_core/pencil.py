"""Writes a player's notes, and says what they amount to. The kinds of fact are the solver's."""

from struct import pack_into

from .compat import TYPE_CHECKING
from .notes import EVERY_SLOT, FORMAT, HELD, SIZE, TICKED

if TYPE_CHECKING:
    from .notes import Notes
    from .rules import Rules


class Pencil:
    """A new note rubs out those that say the opposite. `slot` may be EVERY_SLOT."""

    def __init__(self, rules: "Rules", notes: "Notes") -> None:
        self._rules = rules
        self._notes = notes
        self._words = notes.words

    def is_struck(self, colour: int, slot: int) -> bool:
        return bool(self._notes.struck(slot) >> colour & 1)

    def is_kept(self, colour: int, slot: int) -> bool:
        """Held in that slot, or for EVERY_SLOT noted as being in the code."""
        if slot != EVERY_SLOT:
            return self._words[slot] >> HELD == colour
        return bool(self._words[TICKED] >> colour & 1 or self._times_held(colour))

    def strike(self, colour: int, slot: int) -> None:
        self.let_go(colour, slot)
        self._words[slot] |= 1 << colour

    def restore(self, colour: int, slot: int) -> None:
        """Brought back for one slot, a colour stays struck out for the others."""
        words, bit = self._words, 1 << colour
        if slot != EVERY_SLOT and words[EVERY_SLOT] & bit:
            for other in range(self._rules.pegs):
                words[other] |= bit
        words[slot] &= ~bit
        words[EVERY_SLOT] &= ~bit

    def keep(self, colour: int, slot: int) -> None:
        words = self._words
        self.restore(colour, EVERY_SLOT)
        self.restore(colour, slot)
        if slot == EVERY_SLOT:
            words[TICKED] |= 1 << colour
        else:
            words[slot] = words[slot] % (1 << HELD) | colour << HELD

    def let_go(self, colour: int, slot: int) -> None:
        words = self._words
        if slot == EVERY_SLOT:
            words[TICKED] &= ~(1 << colour)
        for other in range(self._rules.pegs):
            if (slot == other or slot == EVERY_SLOT) and words[other] >> HELD == colour:  # noqa: SIM109
                words[other] %= 1 << HELD

    def clear(self) -> None:
        for index in range(len(self._words)):
            self._words[index] = 0

    def write(self, kind: str, colour: int, slot: "int | None") -> None:
        action = self.keep if kind in ("at", "present") else self.strike
        action(colour, EVERY_SLOT if slot is None else slot)

    def knows(self, kind: str, colour: int, slot: "int | None") -> bool:
        """What a held peg plainly rules out need not be struck out as well."""
        words = self._words
        if slot is None:
            if kind == "present":
                return self.is_kept(colour, EVERY_SLOT)
            return self.is_struck(colour, EVERY_SLOT)
        held = words[slot] >> HELD
        if held or kind == "at":
            return (held == colour) == (kind == "at")
        if (words[slot] | words[EVERY_SLOT]) >> colour & 1:
            return True
        return self._times_held(colour) >= self._rules.max_repeats

    def added_to(self, saved: bytes) -> bytearray:
        """What is saved, with this side's part replaced."""
        at = self._notes.side * SIZE
        data = bytearray(saved + bytes(max(at + SIZE - len(saved), 0)))
        pack_into(FORMAT, data, at, *self._words)
        return data

    def _times_held(self, colour: int) -> int:
        times = 0
        for word in self._words:
            if word >> HELD == colour:
                times += 1
        return times
