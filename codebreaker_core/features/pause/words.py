"""The words of the pause menu."""

from ...messages import entry

UNDO = entry("Undo", "undo")
