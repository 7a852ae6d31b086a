"""The words of the kiosk."""

from ...messages import caption, entry, message, picture, plural, title

PRESSING = (picture("finger up"), picture("finger down"))
SMALL_PRESSING = (picture("small button up"), picture("small button down"))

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
CUP = picture("trophy")
INITIALS = (title("Your initials"), CUP)
HIGH_SCORES = title("HIGH SCORES")
