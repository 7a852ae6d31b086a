"""The words of the kiosk."""

from ...messages import button, caption, entry, message, picture, plural, title

NAME = title("CODEBREAKER")
SLOGAN = message("Guess my colours!")
# Room: 86 px.
CALL = caption("Press a button")
BEST = title("The best so far")
# {0} is the rows taken, and {1} the initials.
SCORE = plural("{1} {0} row", "{1} {0} rows")
OFFER_NOTE = message("HISTORY: need help?")
OFFER = title("Before you start")
LESSON = entry("Half-minute lesson", "learn")
COLOUR_BLIND = entry("Colour-blind pegs", "theme")
# Signing is entering three initials.
SIGN = button("High score! Sign it")
CUP = picture("trophy")
INITIALS = (title("Your initials"), CUP)
HIGH_SCORES = title("HIGH SCORES")

# Whoever looks after the toy in a museum.
KEEPER = title("KEEPER")
DELETE_SCORE = entry("Delete a high score", "bin")
OPEN_LEVELS = entry("Levels for visitors", "list")
DELETE = title("Delete {0}?")
CHOOSE_SCORE = title("Delete which?")
# Initials, and the rows taken.
SCORE_ENTRY = entry("{0} ({1})", "trophy")
