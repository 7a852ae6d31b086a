"""Menus, and the small screens that go with them: pages, a spinner, the choice of a level."""

from ...shell.feature import feature

MENU = feature("features.menu.screen")
