"""Decides what the toy shows first."""

from ...shell.feature import mode

STARTUP = mode("features.startup.choice")
# Its argument is how far the start has got, since each step may be a mode of its own.
PAST_THE_CHECKS = 1
PAST_THE_LINE = 2
