"""Putting a game down for later, and going back to it."""

from ...shell.feature import feature
from ..menu import MENU

PUT_DOWN = feature("features.waiting.putting")
WAITING = feature("features.waiting.screen", needs=(MENU,))
