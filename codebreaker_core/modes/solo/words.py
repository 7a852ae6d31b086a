"""The words of house rules, a friend's code and numbered games."""

from ...messages import caption, dial, entry, notice, picture, title

# A game whose rules the player sets.
HOUSE = title("HOUSE RULES")
START = entry("Start", "play")
# Each is the title over a number.
HOUSE_DIALS = (
    dial("Pegs", "pegs"),
    dial("Colours", "drop"),
    dial("Rows", "rows"),
    dial("Same colour up to", "repeat"),
)
# There are more pegs than colours.
REPEATS_NEEDED = notice("Colours must repeat")

NUMBER = (title("Which game?"), picture("number"))

PASS_ON = title("The code is set")
PASS_ON_NOTE = caption("Pass the toy on")
