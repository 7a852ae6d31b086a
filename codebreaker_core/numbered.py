"""Numbered games. A class may race on any of them, so no release may change these results."""

from .rules import LEVELS


def scramble(value: int) -> int:
    """Four Feistel rounds over 24 bits. Every step fits a board's small int."""
    left, right = value >> 12 & 0xFFF, value & 0xFFF
    for key in (0x3A7, 0xC51, 0x69D, 0xF13):
        mixed = (right ^ key) * (right + 0x9E3)
        left, right = right, left ^ (mixed >> 7 ^ mixed) & 0xFFF
    return left << 12 | right


def numbered_secret(level: str, number: int) -> bytes:
    if not isinstance(number, int) or not 0 <= number <= 9999:
        raise ValueError("games are numbered from 0 to 9999, not %r" % (number,))
    if level not in list(LEVELS):
        raise ValueError("there is no level %r" % (level,))
    rules = LEVELS[level]
    mixed = scramble((rules.pegs * 8 + rules.max_repeats) << 14 | number)
    return rules.secret_at(mixed % rules.secret_count())
