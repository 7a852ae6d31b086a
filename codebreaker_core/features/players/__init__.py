"""The people who share a toy: who is playing now, and adding and removing them."""

from ...messages import entry
from ...shell.feature import feature, mode
from ..menu import MENU

WHO_PLAYS = feature("features.players.who", needs=(MENU,))
PLAYERS = mode("features.players.menu", entry("Players", "players"), needs=(MENU, WHO_PLAYS))
