"""Putting right a clue that the player gave to the toy's guess."""

from ...shell.feature import feature
from ..guesser import OWN_ROW

CORRECTIONS = feature("features.corrections.screen", needs=(OWN_ROW,))
