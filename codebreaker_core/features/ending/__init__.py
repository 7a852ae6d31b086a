"""The celebration of anything that was won."""

from ...shell.feature import feature
from ..menu import MENU

ENDING = feature("features.ending.screen", needs=(MENU,))
