"""A message is a number, under which the catalogue keeps its text in each language.

The function that declares it says how much room it has on the glass, and a test holds every
language to that. `{0}` to `{3}` stand for values, and `{exact}`, `{misplaced}` and `{absent}` for
the marks that the player has chosen. `context` tells apart two messages that are alike in English.

This module never goes on a board: the lean copy has the number in place of each call.
"""

from binascii import crc32

# The English of each message declared so far, for a computer that speaks the screen.
TEXTS: "dict[int, str]" = {}
PLURALS: "dict[int, str]" = {}


def message(text: str, context: str = "") -> int:
    """One line."""
    number = crc32((context + "\4" + text).encode()) & 0xFFFFFF | 0x1000000
    TEXTS[number] = "" if context == "picture" else text
    return number


def title(text: str, context: str = "") -> int:
    """One line, in bold if that fits."""
    return message(text, context)


def notice(text: str, context: str = "") -> int:
    """The last line, over any screen. It may take two, but then hides more."""
    return message(text, context)


def prose(text: str, context: str = "") -> int:
    """Three lines."""
    return message(text, context)


def beside(text: str, context: str = "") -> int:
    """One line beside an icon."""
    return message(text, context)


def caption(text: str, context: str = "") -> int:
    """Two lines beside an icon."""
    return message(text, context)


def brief(text: str, context: str = "") -> int:
    """Half a line."""
    return message(text, context)


def label(text: str, context: str = "label") -> int:
    """A peg, in two letters."""
    return message(text, context)


def button(text: str, context: str = "") -> int:
    """An entry on the last line of a card."""
    return message(text, context)


def entry(text: str, icon: str, context: str = "") -> int:
    """An entry of a menu: a caption, with an icon for the glass and a picture for the grid."""
    return message(text, context)


def dial(text: str, icon: str, context: str = "") -> int:
    """An entry that has a value. It takes the title's line."""
    return message(text, context)


def plural(one: str, many: str) -> int:
    """One line beside an icon, in the form that suits its first value."""
    PLURALS[message(one)] = many
    return message(one)


def small(text: str) -> int:
    """Up to five lines of 21 small characters, for a builder. It stays English."""
    return message(text, "small")


def spoken(text: str, context: str = "spoken") -> int:
    """For `direct/words.py` alone. It is translated, but the toy's catalogue lacks it."""
    return message(text, context)


def picture(name: str) -> int:
    """One of the builder's drawings or icons."""
    return message(name, "picture")
