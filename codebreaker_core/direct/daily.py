"""Today's game and today's puzzle. Friends compare them, so no release may change the choice.

A day is the player's own date, counted from 1 January 1970.
"""

_FIRST_PUZZLE = 151  # the book's puzzles with the rules of Easy and Classic
_PUZZLES = 450
_STRIDE = 173  # prime to their count: all come round, and not in order of difficulty


def game_of(day: int) -> "tuple[str, int]":
    return "classic", day % 10000


def puzzle_of(day: int) -> int:
    return _FIRST_PUZZLE + day * _STRIDE % _PUZZLES
