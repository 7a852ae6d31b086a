"""Turns a bank of format 1 or 2 into records, and is imported only for such a bank.

The bank is not rewritten, since a cut in an erase would lose it. The toy appends to its log, and
converts it again at each start until the log is full. So what this module makes must never change.
"""

from binascii import crc32

from ..compat import TYPE_CHECKING
from . import layout, tags
from .layout import HEADER, LIMIT, SIZE

if TYPE_CHECKING:
    from .log import Log

    # The format-2 tag, the offset and size in the fixed part, and the format-3 tag.
    Place = tuple[int, int, int, int]

TOY_OPTIONS = (layout.BRIGHTNESS, layout.SOUND, layout.HANDOVERS, 13)  # 13: the kiosk's levels
OPTION_COUNT = 14
GAME_SIZE = layout.GAME_END - layout.GAME
# The counts in each level's table. The last is Starter's, which the fixed part lacks.
_COUNTS = (14, 14, 24, 34, 14, 34, 10)
_STARTER = 6
_HOUSE = 5


def upgrade(log: "Log") -> "dict[int, bytes]":
    """Replays the old entries. The log is left at the place where format 3's entries begin."""
    bank = log.bank
    image = bytearray(LIMIT)
    size = min(log.end - HEADER, LIMIT)
    image[:size] = memoryview(bank)[HEADER : HEADER + size]
    view = memoryview(image)
    if bank[4] == 1:
        from .format1 import replay

        log.end, log.mended = replay(bank, view[:SIZE], log.page)
        log.chain = crc32(view[:SIZE], log.chain)
    log.replay(lambda at, stop: _apply(view, bank, at, stop))
    log.chain = crc32(b"\3", log.chain)  # so that no entry passes for one of the other format
    return records_of(image)


def records_of(image: bytearray) -> "dict[int, bytes]":
    """What an old image holds, by format 3's tags."""
    pieces = _pieces(image)
    records = {}
    for old_tag, place, size, tag in places():
        records[tag] = bytes(image[place : place + size]) + pieces.get(old_tag, b"")
    for tag, counts, width in tables():
        old = records[tag] + bytes(counts * width)
        planes = [old[count * width + byte] for byte in range(width) for count in range(counts)]
        records[tag] = bytes(planes)
    options = records[tags.OPTIONS] + bytes(OPTION_COUNT)
    own, shared = bytearray(OPTION_COUNT), bytearray(OPTION_COUNT)
    for option, default in enumerate(layout.OPTION_DEFAULTS + bytes(3)):
        (shared if option in TOY_OPTIONS else own)[option] = options[option] ^ default
    records[tags.OPTIONS], records[tags.TOY_OPTIONS] = bytes(own), bytes(shared)
    game = records.pop(tags.GAMES)
    kind = game[0] if game[0] < len(tags.GAME_KINDS) else 0
    records[tags.OPEN_GAME] = bytes((kind,))
    records[tags.GAMES + kind], records[tags.NOTES + kind] = game[:GAME_SIZE], game[GAME_SIZE:]
    return records


def places() -> "list[Place]":
    found = [
        (layout.OPTIONS_TAG, 0, layout.HANDOVERS + 1, tags.OPTIONS),
        (layout.GAME_TAG, layout.GAME, GAME_SIZE, tags.GAMES),
        (layout.GUIDE_TAG, layout.GUIDE, 8, tags.GUIDE),
        (layout.LESSON_TAG, layout.TUTORIAL_DONE, 1, tags.LESSON),
        (layout.HOUSE_TAG, layout.HOUSE_RULES, 4, tags.HOUSE_RULES),
        (layout.TALLY_TAG, layout.TALLY, 9, tags.TALLY),
        (layout.STARS_TAG, layout.STARS, SIZE - layout.STARS, tags.STARS),
    ]
    place = layout.STATISTICS
    for tag, counts, width in tables():
        size = counts * width if place < layout.TALLY else 0
        found.append((layout.TABLE_TAGS + tag - tags.TABLES, place, size, tag))
        place += size
    for level in range(_STARTER + 1):
        place, size = layout.SCORES + 20 * level, 20 if level < _HOUSE else 0
        found.append((layout.SCORES_TAGS + level, place, size, tags.SCORES + level))
    return found


def tables() -> "list[tuple[int, int, int]]":
    """Each table's format-3 tag, its number of counts, and the bytes to a count."""
    found = []
    for junior in (0, 1):
        for level in range(_STARTER):
            width = 2 if junior or level == _HOUSE else 3
            found.append((tags.TABLES + 2 * level + junior, _COUNTS[level], width))
    return found + [(tags.TABLES + 2 * _STARTER, _COUNTS[_STARTER], 3)]


def _pieces(image: bytearray) -> "dict[int, bytes]":
    pieces: "dict[int, bytes]" = {}
    at = SIZE
    while at < LIMIT - 1 and image[at]:
        stop = at + 2 + image[at + 1]
        pieces[image[at]] = pieces.get(image[at], b"") + bytes(image[at + 2 : stop])
        at = stop
    return pieces


def _apply(image: memoryview, log: bytes, at: int, stop: int) -> None:
    while at + 2 < stop:
        offset, length = log[at] >> 5 | log[at + 1] << 3, log[at] & 31
        at += 2
        if length:
            if offset + length <= LIMIT and at + length <= stop:
                image[offset : offset + length] = log[at : at + length]
            at += length
        else:
            until = min(log[at] | log[at + 1] << 8, LIMIT)
            if offset < until:
                image[offset:until] = bytes(until - offset)
            at += 2
