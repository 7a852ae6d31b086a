"""The words of a solo game."""

from ... import words as common
from ...messages import message, notice

# The code has no peg, or no further peg, of that colour.
JUNIOR_TIPS = (notice("{absent} no match left"),) + common.TIPS
# A game that anyone can play again by its number.
NUMBERED = message("Game {0}")
