"""The player's pencil marks about the code."""

from ...shell.feature import feature
from ..menu import MENU
from ..play import PLAY

NOTES = feature("features.notes.screen", needs=(MENU, PLAY))
