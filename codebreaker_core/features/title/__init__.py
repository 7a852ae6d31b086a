"""The main menu."""

from ...shell.feature import mode
from ..menu import MENU
from ..solo import SOLO

TITLE = mode("features.title.screen", needs=(MENU,), later=(SOLO,))
