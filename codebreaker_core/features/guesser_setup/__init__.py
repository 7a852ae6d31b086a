"""Choosing the rules, before the toy guesses."""

from ...shell.feature import feature
from ..guesser import GUESSER

GUESSER_SETUP = feature("features.guesser_setup.screen", needs=(GUESSER,))
