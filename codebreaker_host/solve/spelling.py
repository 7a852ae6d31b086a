"""What the readers of pegs and of clues share."""

import unicodedata

# Dashes and minus signs, the selectors that follow an emoji, and marks that have no width.
_PLAIN = str.maketrans("\u2010\u2011\u2012\u2013\u2212", "-----", "\ufe0e\ufe0f\ufeff\u200b")


class Ambiguous(ValueError):
    """The spelling is known, and could mean two things."""


class WrongSize(ValueError):
    """The row would be read in a game with other pegs or more colours."""


def plain(text: str) -> str:
    """Without the variants that keyboards and word processors bring. Letter case stays."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN)


def some(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def listed(items: list[str], last: str) -> str:
    """Such as "1, 2 and 3"."""
    return f" {last} ".join(filter(None, (", ".join(items[:-1]), items[-1])))
