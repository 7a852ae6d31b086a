"""The computer cracks a code while people watch, in a mode of More and at a kiosk."""

from ...shell.feature import feature

CRACKING = feature("features.cracking.screen")
