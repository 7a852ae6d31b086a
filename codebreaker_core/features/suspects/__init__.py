"""Finds which clue is wrong, when no code fits them all."""

from ...shell.feature import feature

SUSPECTS = feature("solver.suspects features.suspects.screen")
