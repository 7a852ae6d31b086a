"""The words of house rules."""

from ...messages import dial, entry, notice, title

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
