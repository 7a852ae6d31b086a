"""The words of the kiosk."""

from ...messages import message

INVITATION = (message("CODEBREAKER"), message("Press a button"), message("to play!"))
BEST = message("Best on {0}")
SCORE = message("{0} {1} rows")
OFFER_NOTE = message("HISTORY: a lesson, or\ncolour-blind colours")
OFFER = message("BEFORE YOU START")
LESSON = message("Half-minute lesson")
COLOUR_BLIND = message("Colour-blind pegs")
SIGN = message("High score! Sign it")
INITIALS = (message("HIGH SCORE!"), message("Your initials:"))
HIGH_SCORES = message("HIGH SCORES")

KEEPER = message("KEEPER")
DELETE_SCORE = message("Delete a high score")
DELETE = message("Delete {0}?")
CHOOSE_SCORE = message("DELETE WHICH?")
