"""The settings that are changed on the toy."""

from ...messages import entry
from ...shell.feature import mode
from ..menu import MENU

SETTINGS = mode("features.settings.screen", entry("Settings", "settings"), needs=(MENU,))
