"""The open save, and the base of its records. They share a module, since imports slow a start."""

from ..compat import TYPE_CHECKING, forget
from . import layout
from .journal import Journal

if TYPE_CHECKING:
    from ..compat import Pegs
    from ..device import Device

# As layout.GAME_KINDS. A board that needs only numbers from that module never loads it.
_KINDS = ("", "solo", "duel", "puzzle", "tutorial", "guesser")


class Record:
    """One thing that is kept: the bytes that format 1 gave it, if any, and then its pieces.

    Bytes never written read as zero, so a record may grow at its end in any release. One whose
    meaning changes adds a byte there for its version, which is 0 in every older save.
    """

    def __init__(self, save: "Save", tag: int, size: int, place: int = 0, placed: int = 0) -> None:
        """Format 1 has the first `placed` of its `size` bytes, at the offset `place`."""
        self._save = save
        self._shape = tag, size, place, placed

    def read(self) -> bytes:
        size, image = self._shape[1], self._save.whole
        data = b"".join([bytes(image[start:stop]) for start, stop in self._spans()[0]])
        return data[:size] + bytes(max(size - len(data), 0))

    def write(self, at: int, data: "bytes | bytearray") -> None:
        """Part of the next commit. The image grows only for bytes that are not zero."""
        tag, size = self._shape[:2]
        if not 0 <= at <= size - len(data):
            raise ValueError("that is outside the record")
        spans, free = self._spans()
        missing = size - sum(stop - start for start, stop in spans)
        if missing > 0 and any(data[max(size - missing - at, 0) :]):
            if free + missing + 2 * (missing // 255 + 1) >= layout.LIMIT:
                raise ValueError("the save has no room for that record")
            while missing:
                length = min(missing, 255)
                self._save.write(free, bytes((tag, length)))
                spans.append((free + 2, free + 2 + length))
                free, missing = free + 2 + length, missing - length
        for start, stop in spans:
            if at < stop - start:
                self._save.write(start + at, data[: stop - start - at])
                data = data[stop - start - at :]
            at = max(at - (stop - start), 0)

    def keep_bytes(self, at: int, data: "bytes | bytearray") -> None:
        self.write(at, data)
        self._save.commit()

    def clear(self) -> None:
        for start, stop in self._spans()[0]:
            self._save.clear(start, stop)

    def _spans(self) -> "tuple[list[tuple[int, int]], int]":
        """Where its bytes are in the image, and where a new piece would go."""
        tag, _, place, placed = self._shape
        image, at = self._save.whole, layout.SIZE
        spans = [(place, place + placed)]
        while at < layout.LIMIT - 1 and image[at]:
            stop = min(at + 2 + image[at + 1], layout.LIMIT)
            if image[at] == tag:
                spans.append((at + 2, stop))
            at = stop
        return spans, at


class Save(Journal):
    def number(self, offset: int, size: int = 1) -> int:
        return int.from_bytes(self.image[offset : offset + size], "little")

    def set_number(self, offset: int, value: int, size: int = 1) -> None:
        """A count that outgrows its bytes stays at the top."""
        self.write(offset, min(value, (1 << 8 * size) - 1).to_bytes(size, "little"))

    def count_up(self, offset: int, size: int = 1) -> int:
        value = self.number(offset, size) + 1
        self.set_number(offset, value, size)
        return value

    def pegs(self, offset: int, length: int) -> bytes:
        pegs = bytearray(length)  # a generator would leave 100 bytes of garbage between rows
        for slot in range(length):
            pegs[slot] = self.image[offset + slot // 2] >> slot % 2 * 4 & 15
        return bytes(pegs)

    def set_pegs(self, offset: int, pegs: "Pegs") -> None:
        packed = 0
        for slot in range(len(pegs)):
            packed |= pegs[slot] << 4 * slot
        self.write(offset, packed.to_bytes(4, "little"))

    def options(self) -> bytearray:
        limits = layout.OPTION_LIMITS
        return bytearray(self.image[option] % limits[option] for option in range(len(limits)))

    def game_kind(self) -> str:
        kind = self.image[layout.GAME]
        return _KINDS[kind] if kind < len(_KINDS) else ""

    def begin_game(self, kind: str, rows: int) -> None:
        self.make_room(rows + 3)
        self.end_game()
        self.set_number(layout.GAME, _KINDS.index(kind))

    def end_game(self) -> None:
        Record(self, layout.GAME_TAG, 0, layout.GAME, layout.GAME_END - layout.GAME).clear()

    def rows(self, length: int) -> "list[bytes]":
        rows = []
        for offset in range(layout.ROWS, layout.GAME_END, 4):
            row = self.pegs(offset, length)
            if not max(row):
                break
            rows.append(row)
        return rows

    def set_row(self, index: int, row: "Pegs") -> None:
        if not 0 <= 4 * index < layout.GAME_END - layout.ROWS:
            raise ValueError("a game has no row %r" % index)
        self.set_pegs(layout.ROWS + 4 * index, row)
        self.set_number(layout.CRASHES, 0)  # the game has got past whatever crashed it
        self.set_pegs(layout.DRAFT, b"")


def open_save(device: "Device") -> Save:
    """The device's save. A memory chip that has just been fitted takes over the one in `nvm`."""
    store = device.store
    save = Save(store)
    if store and device.old_store and save.found in (layout.EMPTY, layout.DAMAGED):
        # A chip's second bank is written first, so a cut in taking over leaves the first unused.
        magic = bytearray(4)
        store.read_into(0, memoryview(magic))
        earlier = Save(device.old_store if magic != layout.MAGIC else None)
        if earlier.found == layout.OPENED:
            earlier.mended |= save.found == layout.DAMAGED
            save = earlier
            save.store = store
            save.compact()
    forget("codebreaker_core.saves.reading", "codebreaker_core.saves.format1")
    return save
