"""The record of each level, and the duel's tally."""

from ...messages import entry
from ...shell.feature import mode
from ..menu import MENU

STATISTICS = mode("features.statistics.screen", entry("Statistics", "chart"), needs=(MENU,))
