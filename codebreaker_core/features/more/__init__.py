"""The menu of everything that the main menu leaves out."""

from ...messages import entry
from ...shell.feature import mode
from ..menu import MENU

MORE = mode("features.more.screen", entry("More", "more"), needs=(MENU,))
