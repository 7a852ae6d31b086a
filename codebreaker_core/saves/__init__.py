"""What survives a power cut: one small image of bytes, and a journal of changes to it."""

from binascii import crc32

from .layout import HEADER, LIMIT, SIZE


def image_end(bank: bytearray) -> int:
    """Where the image stops in this bank: after its pieces, and the tag 0 that ends them."""
    at = HEADER + SIZE
    while at < HEADER + LIMIT and bank[at]:
        at += 2 + bank[at + 1]
    return min(at + 1, HEADER + LIMIT)


def seal(bank: bytearray, end: int) -> int:
    return crc32(memoryview(bank)[HEADER:end], crc32(bank[:8]))
