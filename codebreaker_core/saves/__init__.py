"""What survives a power cut: a small image of records, and a journal of changes to it."""

from binascii import crc32

from .layout import HEADER


def seal(bank: bytearray, end: int) -> int:
    """The check of a bank's header, and of its image as far as `end`."""
    return crc32(memoryview(bank)[HEADER:end], crc32(bank[:8]))
