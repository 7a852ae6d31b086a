"""The words of the lesson. Its pictures must be enough without them."""

from ...messages import beside, brief, button, caption, entry, picture, title

LARGE_CROSS = picture("cross")
HIDDEN = picture("hidden")

# Room: 46 px.
HEADING = brief("Learn")
HOLDS = (0, 0, 0, brief("Menu"), 0)
TURNING = (picture("knob left"), picture("knob right"))
PRESSING = (picture("button up"), picture("button down"))
# {0} is a colour.
# Room: 74 px.
TURN = caption("Turn to {0}")
PRESS_PLACE = caption("Press\nPLACE")
PRESS_CHECK = caption("Press\n✓CHECK")
# What each mark says of the peg that earned it.
MEANINGS = (title("Right place!"), title("Wrong place"), title("No match"))
DIAGRAMS = (picture("straight"), picture("aslant"), picture("nowhere"))
GO_ON = button("PLACE: go on")
LEAVE = (entry("Leave the lesson", "door"), title("Leave the lesson?"))
DONE = (beside("WELL DONE!"), beside("You can play"))
PLAY = button("Play a game")
