"""The words of watching the computer play."""

from ...messages import notice, title

TITLE = title("My turn to guess")
CRACKED = title("Cracked in {0}!")
BEATEN = title("You beat me!")
AGAIN = notice("PLACE: another code")
