"""The watch over a battery."""

from ...shell.feature import feature

BATTERY = feature("features.battery.watch")
