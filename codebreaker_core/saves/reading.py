"""Finds the bank that counts and replays its records. It is needed only at power-on."""

from binascii import crc32

from ..compat import TYPE_CHECKING, const
from . import image_end, layout, seal
from .layout import BANK, BLANK, HEADER, LIMIT, MAGIC, SIZE

if TYPE_CHECKING:
    from ..device import Store

# Blank bytes between damage and the next record. They show where to look for it, and keep it from
# completing a torn one by chance.
_GAP = const(3)


def read_store(store: "Store | None", bank: bytearray) -> "tuple[int, int, int, int, int, bool]":
    """Leave the latest sound image in `bank`, with zeros after it.

    Returns what was found, the bank's generation and address, where in it the next record goes,
    the check that this record goes on from, and whether there was damage.
    """
    found, banks = _survey(store) if store else (layout.EMPTY, [])
    spoilt = False
    while store and banks:
        generation, base = banks.pop()
        end = _load(store, base, bank)
        if not end:
            spoilt = True
            continue
        # The other bank may be the newer one, with a damaged header.
        if banks and banks[0][0] != generation - layout.GENERATION_STEP:
            spoilt = not _load(store, banks[0][1], bytearray(BANK))
        end, chain, mended = _replay(bank, end, store.page)
        return layout.OPENED, generation, base, end, chain, mended or spoilt
    bank[:] = bytes(BANK)
    bank[HEADER : HEADER + len(layout.OPTION_DEFAULTS)] = layout.OPTION_DEFAULTS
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
    end = HEADER + SIZE if bank[4] == 1 else image_end(bank)
    known = bank[:4] == MAGIC and 1 <= bank[4] <= layout.FORMAT
    return end if known and bank[8:HEADER] == seal(bank, end).to_bytes(4, "little") else 0


def _replay(bank: bytearray, at: int, page: int) -> "tuple[int, int, bool]":
    log = bytes(bank)  # the image may grow over where its records lie
    bank[at:] = bytes(BANK - at)
    image, view = memoryview(bank)[HEADER : HEADER + LIMIT], memoryview(log)
    chain, mended = int.from_bytes(log[8:HEADER], "little"), False
    if log[4] == 1:
        from .format1 import replay

        at, mended = replay(log, image[:SIZE], page)
        chain = crc32(image[:SIZE], chain)
    used, end = len(log.rstrip(b"\xff")), at
    at += -at % page
    while at < used:
        stop = at + 1 + log[at]
        if log[at] == BLANK:
            at += 1
        else:
            check = crc32(view[at:stop], chain)
            if log[stop : stop + 3] == check.to_bytes(4, "little")[:3]:
                _apply(image, log, at + 1, stop)
                at = end = stop + 3
                chain, mended = check, False
            else:
                at = log.find(b"\xff", at) % (BANK + 1)  # with no gap left, that is the bank's end
        at += -at % page
    if used > end:  # writing on top of that would erase the sector
        return used + _GAP, chain, True
    return end, chain, mended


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
