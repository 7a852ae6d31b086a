"""The buttons, as the hardware reports them and screens know them."""

LEFT = 0
RIGHT = 1
PLACE = 2
CHECK = 3
HISTORY = 4
# These two stand in for the knob, so screens get them as turns.
PREVIOUS = 5
NEXT = 6
