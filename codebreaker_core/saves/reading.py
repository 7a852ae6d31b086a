"""Finds the bank that counts and replays its log. It is needed only at power-on."""

from ..compat import TYPE_CHECKING, const
from . import layout, seal
from .layout import BANK, BLANK, HEADER, IMAGE_STOP, MAGIC
from .log import Log

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..device import Device, Store
    from .image import Image

# Blank bytes between damage and the next entry. They show where to look for it, and keep it from
# completing a torn one by chance.
_GAP = const(3)


def open_or_take_over(device: "Device", open_store: "Callable[[Store | None], Any]") -> "Any":
    """`open_store` is the class of saves, which imports this module."""
    store = device.store
    save = open_store(store)
    if store and device.old_store and save.found in (layout.EMPTY, layout.DAMAGED):
        # A chip's second bank is written first, so a cut in taking over leaves the first unused.
        magic = bytearray(4)
        store.read_into(0, memoryview(magic))
        earlier = open_store(device.old_store if magic != MAGIC else None)
        if earlier.found == layout.OPENED:
            earlier.mended |= save.found == layout.DAMAGED
            save = earlier
            save.store = store
            save.compact()
    return save


def read_store(store: "Store | None", image: "Image") -> "tuple[int, int, int, int, int, bool]":
    """Fill an empty image with the latest sound state.

    Returns what was found, the bank's generation and address, where in it the next entry goes,
    the check that this entry goes on from, and whether there was damage.
    """
    found, banks = _survey(store) if store else (layout.EMPTY, [])
    bank, spoilt = image.bank, False
    while store and banks:
        generation, base = banks.pop()
        end = _load(store, base, bank)
        if not end:
            spoilt = True
            continue
        log = Log(bytes(bank), store.page, end, int.from_bytes(bank[8:HEADER], "little"))
        # The other bank may be the newer one, with a damaged header.
        if banks and banks[0][0] != generation - layout.GENERATION_STEP:
            spoilt = not _load(store, banks[0][1], bank)
        _replay(log, image)
        if log.used > log.end:  # writing on top of that would erase the sector
            log.end, log.mended = log.used + _GAP, True
        return layout.OPENED, generation, base, log.end, log.chain, log.mended or spoilt
    return found, 0, 0, BANK, 0, False


def _survey(store: "Store") -> "tuple[int, list[tuple[int, int]]]":
    """What was found if no bank opens; and the generation and address of each that is in use."""
    header = bytearray(HEADER)
    banks = []
    for base in range(0, BANK * store.banks, BANK):
        store.read_into(base, memoryview(header))
        # A torn format byte reads high too, but the generation after it is still blank.
        if header[:4] == MAGIC and layout.FORMAT < header[4] < BLANK and header[7] != BLANK:
            return layout.NEWER, []
        if min(header) != BLANK and (max(header) or store.banks == 1):  # a new FRAM holds zeros
            banks.append((int.from_bytes(header[5:8], "little"), base))
    return layout.DAMAGED if banks else layout.EMPTY, sorted(banks)


def _load(store: "Store", base: int, bank: bytearray) -> int:
    """Where the bank's image ends, or 0 if it is not sound."""
    store.read_into(base, memoryview(bank))
    version = bank[4]
    if bank[:4] != MAGIC or not 1 <= version <= layout.FORMAT:
        return 0
    end = HEADER + (layout.SIZE if version < 3 else 0)  # the older formats start with a fixed part
    if version > 1:
        while end < IMAGE_STOP and bank[end]:
            end += 2 + bank[end + 1]
        end += 1
    return end if bank[8:HEADER] == seal(bank, end).to_bytes(4, "little") else 0


def _replay(log: Log, image: "Image") -> None:
    bank = log.bank
    if bank[4] < 3:
        from .format2 import upgrade

        records = upgrade(log)
    else:
        records, at = {}, HEADER
        while at < log.end - 1:
            stop = at + 2 + bank[at + 1]
            records[bank[at]] = bank[at + 2 : stop]
            at = stop

    for key, places in _changes_that_last(log).items():
        data = records.get(key, b"")
        for at in places:
            offset, length = bank[at + 1], bank[at + 2]
            rest = data[offset + length :] if length else b""
            data = data[:offset] + bytes(max(offset - len(data), 0))
            data += bank[at + 3 : at + 3 + length] + rest
        records[key] = data
    for key, data in records.items():
        data = data[:255].rstrip(b"\0")
        if key and image.stop + 2 + len(data) < IMAGE_STOP:  # true of all that a toy writes
            image.add(key, data)


def _changes_that_last(log: Log) -> "dict[int, list[int]]":
    """Where each record's changes are. Most are rows of finished games, and need no replaying."""
    bank = log.bank
    places: "dict[int, list[int]]" = {}

    def note(at: int, stop: int) -> None:
        while at + 2 < stop:
            key, length = bank[at], bank[at + 2]
            if key in places and (bank[at + 1] or length):
                places[key].append(at)
            else:  # the record's first change, or one that empties it
                places[key] = [at]
            at += 3 + length

    log.replay(note)
    return places
