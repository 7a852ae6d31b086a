"""What survives a power cut: a small image of records, and a journal of changes to it."""

from binascii import crc32

from .layout import HEADER, LIMIT, SIZE


def image_end(bank: bytearray) -> int:
    """Where the image stops in a bank of format 2. It is kept for programs written for that."""
    at = HEADER + SIZE
    while at < HEADER + LIMIT and bank[at]:
        at += 2 + bank[at + 1]
    return min(at + 1, HEADER + LIMIT)


def seal(bank: bytearray, end: int) -> int:
    """The check of a bank's header, and of its image as far as `end`."""
    return crc32(memoryview(bank)[HEADER:end], crc32(bank[:8]))
