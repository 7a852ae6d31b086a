"""Replays the records of format 1, and is imported only for a bank that has them.

Each was checked alone, and the toy wrote on after a torn one. So a record that fails its check is
passed over if a power cut explains it. Otherwise it is damage, and nothing after it counts.
"""

from binascii import crc32

from .layout import BANK, BLANK, GAME, GAME_END, HEADER, ROWS, SIZE


def replay(log: bytes, image: memoryview, page: int) -> "tuple[int, bool]":
    """Returns where the last record that counts ends, and whether anything had to be mended."""
    end, mended = HEADER + SIZE, False
    records = _records(log, page)
    for index, (at, stop, wrong) in enumerate(records):
        if wrong:
            # One bit short of its check: torn at the last moment, or whole until that bit flipped.
            if wrong & wrong - 1 or not _was_built_on(log, bytearray(image), records[index:]):
                continue
            mended = True
        _apply(image, log, at, stop)
        end = stop + 3
    gap = _first_empty_row(image)
    if any(image[gap:GAME_END]):  # left by damage that an earlier release passed over
        image[gap:GAME_END] = bytes(GAME_END - gap)
        mended = True
    return end, mended


def _records(log: bytes, page: int) -> "list[tuple[int, int, int]]":
    """Up to any damage: where each record's changes start and stop, and its check's wrong bits."""
    records = []
    at, used = HEADER + SIZE, len(log.rstrip(b"\xff"))
    at += -at % page
    while at < used:
        stop = at + 1 + log[at]
        if log[at] == BLANK:
            at += 1
        elif stop + 3 > BANK:
            break
        else:
            stored, due = log[stop : stop + 3], _check(log[at:stop])
            wrong = 0
            if stored != due:
                if not _torn(stored, due) or _length_flipped(log, at):
                    break
                wrong = int.from_bytes(stored, "little") ^ int.from_bytes(due, "little")
            records.append((at + 1, stop, wrong))
            at = stop + 3
        at += -at % page
    return records


def _check(record: bytes) -> bytes:
    return crc32(record).to_bytes(4, "little")[:3]


def _torn(stored: bytes, due: bytes) -> bool:
    """A cut leaves whole bytes, then one in which only some bits fell, then blanks."""
    last = len(stored.rstrip(b"\xff")) - 1
    return last < 0 or stored[:last] == due[:last] and stored[last] & due[last] == due[last]


def _length_flipped(log: bytes, at: int) -> bool:
    for bit in range(8):
        length = log[at] ^ 1 << bit
        stop = at + 1 + length
        if log[stop : stop + 3] == _check(bytes((length,)) + log[at + 1 : stop]):
            return True
    return False


def _was_built_on(log: bytes, image: bytearray, records: "list[tuple[int, int, int]]") -> bool:
    """Whether there are records after the first, and all make sense with the first applied."""
    trial = memoryview(image)
    _apply(trial, log, records[0][0], records[0][1])
    later = [_apply(trial, log, at, stop, True) for at, stop, wrong in records[1:] if not wrong]
    return bool(later) and all(later)


def _apply(image: memoryview, log: bytes, at: int, stop: int, follows: bool = False) -> bool:
    """If asked whether it `follows`, returns whether the toy could have written this record now."""
    while at + 2 < stop:
        offset, length = log[at] >> 5 | log[at + 1] << 3, log[at] & 31
        at += 2
        if length:
            if offset + length <= SIZE and at + length <= stop:
                follows = follows and _fits(image, offset, log[at : at + length])
                image[offset : offset + length] = log[at : at + length]
            at += length
        else:
            until = min(log[at] | log[at + 1] << 8, SIZE)
            if offset < until:
                follows = follows and any(image[offset:until])
                image[offset:until] = bytes(until - offset)
            at += 2
    return follows


def _fits(image: memoryview, offset: int, change: bytes) -> bool:
    """Changes were trimmed to what differed, a game began on no other, and rows came in turn."""
    if image[offset] == change[0] or image[offset + len(change) - 1] == change[-1]:
        return False
    if ROWS <= offset < GAME_END:
        return image[GAME] > 0 and 0 <= offset - _first_empty_row(image) < 4
    return offset != GAME or not image[GAME]


def _first_empty_row(image: memoryview) -> int:
    at = ROWS
    while at < GAME_END and any(image[at : at + 4]):
        at += 4
    return at
