"""The words of the game in which the toy guesses."""

from ...messages import brief, button, caption, entry, message, notice, picture, title

HOUSE_RULES = entry("House rules", "house")
THINK = title("Think of a code")
READY = button("I have one")
THINKER = picture("thinker")

EXACT = message("{exact}")
MISPLACED = message("{misplaced}")
# What the knob is counting.
COUNTED = (notice("{exact} right place"), notice("{misplaced} wrong place"))
TIPS = (notice("Turn, then PLACE"), notice("Hold ◂: your row"), notice("HISTORY: fix a clue"))
# Room: 86 px.
HOLDS = (brief("My row"), 0, 0, brief("Menu"), 0)
OWN_ROW = entry("Play my own row", "rows")
OWN_ROW_NOTES = (message("Make your row"), message("Then press CHECK"))
# The toy's guess, in place of the player's own row.
KEEP_GUESS = (entry("Keep its guess", "back"), title("Keep its guess?"))
FIX = entry("Fix a clue", "undo")

NO_CODE = title("No code fits")
ONE_WRONG = caption("A clue is wrong")
SEVERAL_WRONG = caption("Several clues are wrong")
PUZZLED = picture("puzzled")
# Goes through the clues that may be wrong.
FIND_IT = button("Find the slip")
SEE_ALL = button("See all rows")
SUSPECT = title("Is row {0} right?")
# How far the knob is through the rows to check.
PLACE_AMONG = message("↻ {0}/{1}")
# The answers to that question.
YES_OR_NO = message("▸ Yes    PLACE: no")
# The player enters the secret code, so that the toy can find the wrong clue.
TELL_CODE = button("Tell it my code")
OWN_CODE_NOTES = (message("Enter your code"), message("I will find the slip"))
KEEP_CODE = (entry("Keep my secret", "back"), title("Keep your secret?"))
WRONG_ROW = title("Row {0} is wrong")
# The clue that the row should have had.
SHOULD_BE = caption("It should be\n{exact}{0} {misplaced}{1}")
PUT_RIGHT = button("Put it right")
NOT_NOW = button("Not now")

CRACKED = title("Cracked in {0}!")
ANOTHER = caption("One more code?")
BEATEN = title("You beat me!")
FIX_AFTER_ALL = button("Fix a clue")
