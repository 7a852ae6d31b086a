"""A message is a number, under which the catalogue keeps its text in each language.

This module never goes on a board: the lean copy has the number in place of each call.
"""

from binascii import crc32

# Each message of the modules loaded so far, for `direct` to speak.
TEXTS: "dict[int, str]" = {}


def message(text: str, context: str = "") -> int:
    """`context` tells apart two messages that are the same in English."""
    number = crc32((context + "\4" + text).encode()) & 0xFFFFFF | 0x1000000
    TEXTS[number] = text
    return number


def plural(one: str, many: str) -> int:
    """A message whose form depends on a count."""
    return message(one)


def picture(name: str) -> int:
    return message(name, "picture")
