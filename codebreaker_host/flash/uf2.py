"""The UF2 format, as a Pico's boot ROM takes it: blocks of 512 bytes that each carry 256."""

import struct
from typing import NamedTuple

from .layouts import SECTOR

_FLASH_BASE = 0x10000000
PAGE = 256
_BLOCK = struct.Struct("<8s6I476s4s")
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY = 0x2000


class Contents(NamedTuple):
    families: set[int]
    pages: dict[int, bytes]  # by their offset into the flash


def unpack(content: bytes) -> Contents:
    """Raises ValueError unless it is a whole UF2 file."""
    if not content or len(content) % _BLOCK.size:
        raise ValueError("no whole number of blocks")
    found = Contents(set(), {})
    for start, _, address, size, number, count, family, data, end in _BLOCK.iter_unpack(content):
        # A download can break off just between two blocks.
        if (start, end) != (_START, _END) or not number < count <= len(content) // _BLOCK.size:
            raise ValueError("a block is damaged or missing")
        found.families.add(family)
        found.pages[address - _FLASH_BASE] = data[:size]
    return found


def pack(family: int, regions: dict[int, bytes]) -> bytes:
    """Each region starts at a sector, and is filled up to the end of one.

    An RP2040's boot ROM goes by a block's number, not its address, to decide whether it has erased
    a sector yet (erratum RP2040-E14). After a part of a sector it would erase at the wrong times.
    """
    pages = []
    for offset, data in sorted(regions.items()):
        data += b"\xff" * (-len(data) % SECTOR)
        pages += [(offset + at, data[at : at + PAGE]) for at in range(0, len(data), PAGE)]
    return b"".join(
        _BLOCK.pack(
            _START, _HAS_FAMILY, _FLASH_BASE + offset, PAGE, number, len(pages), family, page, _END
        )
        for number, (offset, page) in enumerate(pages)
    )
