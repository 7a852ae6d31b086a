"""Putting right a clue that the player gave to the toy's guess."""

from ...shell.feature import feature
from ..guesser import GUESSER

CORRECTIONS = feature("features.corrections.screen", needs=(GUESSER,))
