"""The words of the main menu."""

from ...messages import entry, title

TITLE = title("CODEBREAKER")
LESSON = entry("Learn to play", "learn")
PLAY = entry("Play", "play")
