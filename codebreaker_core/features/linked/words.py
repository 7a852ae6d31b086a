"""The words of a duel on two boards. A pair is White's, then Black's."""

from ...messages import button, message, notice, title

LOOKING = notice("Looking for the other toy…")
INVITE = notice("Send the link to a friend")
WAITING_FOR = (title("Waiting for White"), title("Waiting for Black"))
# The link holds this player's move.
SEND_LINK = button("Send the link")
REMATCH_OFFERED = notice("Rematch offered. Please wait")
NO_TOY = notice("No other toy. Is the cable in?")
# The other toy's firmware is older or newer.
OTHER_VERSION = notice("Other version. Update both toys")
# The toy hears its own messages.
ECHO = notice("The cable leads back to this toy")
OTHER_DUEL = notice("The other toy is in another duel")
OUT_OF_STEP = notice("The saves differ. Resign to start anew")

# Each changes what the grid shows. The player's code stands above the opponent's rows.
SHOW_ROWS = (button("Show my rows"), button("Show my code"))
# On the grid, a frame of lights stands round the player's own code.
IN_THE_BOX = message("My code is in the box")
# Beside the clue of the opponent's last row. Room: 84 px.
THEIR_GUESS = message("Their guess")
NEW_DUEL = button("New duel")
# The games won by this player and by the opponent.
SCORE = message("You: {0}    They: {1}")
BOTH_RESIGNED = title("DRAW: both resigned")
# That side gave a wrong clue in this row.
FALSE_CLUE = (message("White lied in row {0}"), message("Black lied in row {0}"))
REMATCH_WANTED = message("They want a rematch")
# By link, at the end: without it, the friend sees neither the result nor this player's code.
LAST_LINK = notice("Send one last link")
# Asked before a new duel, since that link cannot be had afterwards.
DROP_LAST_LINK = title("Last link sent?")
NOT_SETTLED = notice("Wait for their code")
