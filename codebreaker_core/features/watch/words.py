"""The words of watching the computer play."""

from ...messages import notice, title

# The toy speaks, as it guesses the player's code.
TITLE = title("My turn to guess")
# {0} is the row on which the toy found the code.
CRACKED = title("Cracked in {0}!")
BEATEN = title("You beat me!")
AGAIN = notice("PLACE: another code")
