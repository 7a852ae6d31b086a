"""The menu that holding CHECK opens during a game."""

from ...shell.feature import feature
from ..menu import MENU

PAUSE = feature("features.pause.screen", needs=(MENU,))
