"""The save by the offsets of `layout`, for programs written for formats 1 and 2.

It shows the records of the player in turn as one old image. The toy never imports this.
"""

from ..compat import TYPE_CHECKING
from . import layout, tags
from .format2 import GAME_SIZE, OPTION_COUNT, places, records_of, tables

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..compat import Pegs
    from .journal import Journal


class ByOffset:
    def __init__(self, save: "Journal", key: "Callable[[int], int]") -> None:
        self.save = save
        self._key = key

    def member(self, name: str) -> object:
        if name in ("image", "whole"):
            return bytes(self._old_image()[: layout.SIZE if name == "image" else layout.LIMIT])
        methods = {
            "write": self.write,
            "clear": self.clear,
            "number": self.number,
            "set_number": self.set_number,
            "count_up": self.count_up,
            "pegs": self.pegs,
            "set_pegs": self.set_pegs,
            "options": self.options,
            "game_kind": self.game_kind,
            "begin_game": self.begin_game,
            "end_game": self.end_game,
            "rows": self.rows,
            "set_row": self.set_row,
        }
        if name not in methods:
            raise AttributeError("a save has no attribute %r" % name)
        return methods[name]

    def write(self, offset: int, data: "bytes | bytearray") -> None:
        image = self._old_image()
        before = records_of(image)
        image[offset : offset + len(data)] = data
        after = records_of(image)
        for tag in list(before) + list(after):
            if before.get(tag) != after.get(tag):
                self.save.put(self._key(tag), after.get(tag, b""))

    def clear(self, start: int, stop: int) -> None:
        self.write(start, bytes(stop - start))

    def number(self, offset: int, size: int = 1) -> int:
        return int.from_bytes(self._old_image()[offset : offset + size], "little")

    def set_number(self, offset: int, value: int, size: int = 1) -> None:
        self.write(offset, min(value, (1 << 8 * size) - 1).to_bytes(size, "little"))

    def count_up(self, offset: int, size: int = 1) -> int:
        value = self.number(offset, size) + 1
        self.set_number(offset, value, size)
        return value

    def pegs(self, offset: int, length: int) -> bytes:
        packed = self.number(offset, 4)
        return bytes([packed >> 4 * slot & 15 for slot in range(length)])

    def set_pegs(self, offset: int, pegs: "Pegs") -> None:
        self.set_number(offset, sum(peg << 4 * slot for slot, peg in enumerate(pegs)), 4)

    def options(self) -> bytearray:
        return self._old_image()[: layout.HANDOVERS + 1]

    def game_kind(self) -> str:
        return tags.GAME_KINDS[self.number(layout.GAME)]

    def begin_game(self, kind: str, rows: int) -> None:
        self.save.make_room(rows + 3)
        self.end_game()
        self.set_number(layout.GAME, tags.GAME_KINDS.index(kind))

    def end_game(self) -> None:
        self.save.put(self._key(tags.NOTES + self.number(layout.GAME)), b"")
        self.clear(layout.GAME, layout.GAME_END)

    def rows(self, length: int) -> "list[bytes]":
        rows = [self.pegs(offset, length) for offset in range(layout.ROWS, layout.GAME_END, 4)]
        return rows[: (rows + [bytes(length)]).index(bytes(length))]

    def set_row(self, index: int, row: "Pegs") -> None:
        if not 0 <= 4 * index < layout.GAME_END - layout.ROWS:
            raise ValueError("a game has no row %r" % index)
        self.set_pegs(layout.ROWS + 4 * index, row)
        self.set_number(layout.CRASHES, 0)
        self.set_pegs(layout.DRAFT, b"")

    def _old_image(self) -> bytearray:
        """The reverse of `records_of`."""
        records = {tag: self._read(tag) for _, _, _, tag in places()}
        for tag, counts, width in tables():
            planes = records[tag]
            old = [
                planes[byte * counts + count] for count in range(counts) for byte in range(width)
            ]
            records[tag] = bytes(old)
        own, shared = records[tags.OPTIONS], self._read(tags.TOY_OPTIONS)
        defaults = layout.OPTION_DEFAULTS + bytes(3)
        options = [(own[at] | shared[at]) ^ defaults[at] for at in range(OPTION_COUNT)]
        records[tags.OPTIONS] = bytes(options)
        kind = self._read(tags.OPEN_GAME)[0] % len(tags.GAME_KINDS)
        game = bytes((kind,)) + self._read(tags.GAMES + kind)[1:GAME_SIZE]
        records[tags.GAMES] = game + self._read(tags.NOTES + kind)
        image = bytearray(layout.SIZE)
        for old_tag, place, size, tag in places():
            image[place : place + size] = records[tag][:size]
            piece = records[tag][size:].rstrip(b"\0")
            if piece:
                image += bytes((old_tag, len(piece))) + piece
        return image + bytes(layout.LIMIT - len(image))

    def _read(self, tag: int) -> bytes:
        return (self.save.get(self._key(tag)) + bytes(255))[:255]
