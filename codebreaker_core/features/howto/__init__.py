"""The rules and controls, to read."""

from ...messages import entry
from ...shell.feature import mode
from ..menu import MENU

HOW_TO = mode("features.howto.screen", entry("How to play", "book"), needs=(MENU,))
