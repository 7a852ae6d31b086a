"""The words of the game in which the toy guesses."""

from ...messages import brief, button, caption, entry, message, notice, picture, title

THINKER = picture("thinker")

EXACT = message("{exact}")
MISPLACED = message("{misplaced}")
# What the knob is counting.
COUNTED = (notice("{exact} right place"), notice("{misplaced} wrong place"))
# The toy asks for the clue of its guess, one kind of mark at a time.
QUESTIONS = (notice("How many in place?"), notice("How many misplaced?"))
TIPS = (notice("Turn, then PLACE"), notice("Hold ◂: your row"), notice("HISTORY: fix a clue"))
# Room: 86 px.
HOLDS = (brief("My row"), 0, 0, brief("Menu"), 0)
OWN_ROW = entry("Play my own row", "rows")
OWN_ROW_NOTES = (message("Make your row"), message("Then press CHECK"))
# The toy's guess, in place of the player's own row.
KEEP_GUESS = (entry("Keep its guess", "back"), title("Keep its guess?"))
FIX = entry("Fix a clue", "undo")

CRACKED = title("Cracked in {0}!")
ANOTHER = caption("One more code?")
BEATEN = title("You beat me!")
FIX_AFTER_ALL = button("Fix a clue")
