"""Decides what the toy shows first."""

from ...shell.feature import mode

STARTUP = mode("features.startup.choice")
