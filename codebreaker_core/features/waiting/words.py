"""The words for a game that was put down."""

from ...messages import button, caption, entry, notice, picture, title

KEPT = notice("Kept for later")
WHICH = title("Continue which?")
SOLO = entry("My game", "play")
WAITS = title("A game is waiting")
GIVES_IT_UP = caption("A new game gives it up")
HOURGLASS = picture("hourglass")
NEW = button("New game")
