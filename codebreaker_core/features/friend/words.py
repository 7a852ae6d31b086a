"""The words of a friend's code."""

from ...messages import caption, entry, title

START = entry("Start", "play")

PASS_ON = title("The code is set")
PASS_ON_NOTE = caption("Pass the toy on")
