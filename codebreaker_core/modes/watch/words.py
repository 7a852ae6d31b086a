"""The words of watching the computer play."""

from ...messages import message

HELP = message("HISTORY: stop")
CRACKED = message("Cracked in {0}!")
BEATEN = message("You beat me!")
AGAIN = message("PLACE: another code")
