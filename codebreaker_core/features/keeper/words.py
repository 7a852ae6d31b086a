"""The words of the keeper's menu."""

from ...messages import entry, title

# Whoever looks after the toy in a museum.
KEEPER = title("KEEPER")
DELETE_SCORE = entry("Delete a high score", "bin")
OPEN_LEVELS = entry("Levels for visitors", "list")
DELETE = title("Delete {0}?")
CHOOSE_SCORE = title("Delete which?")
# Initials, and the rows taken.
SCORE_ENTRY = entry("{0} ({1})", "trophy")
