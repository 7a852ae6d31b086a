"""The words of the lesson."""

from ...messages import message

STEPS = (
    message("Guess my 3 colours!\nPress PLACE to put\nin a red peg."),
    message("Turn the knob to\nyellow. Then press\nPLACE."),
    message("Now turn to blue,\nand press PLACE."),
    message("The row is full.\nPress CHECK to get\na clue."),
    message("{exact}1: one peg is right\nand in its place.\nI won't say which!"),
    message("{misplaced}1: one more is in\nmy code, but in\nanother place."),
    message("Let's copy that row:\npress HISTORY, and\nthen CHECK."),
    message("Hold PLACE down to\ntake the red peg out."),
    message("A colour may repeat.\nPlace a second blue\nin the gap."),
    message("Press CHECK."),
    message("Both blues are right!\nRed had to move…\nNow crack the code."),
)
GO_ON = message("PLACE: go on")
HELP = message("Hold CHECK to leave")
NOT_THAT = message("Not quite: try again")
LEAVE = (message("Leave the lesson"), message("Leave the lesson?"))
DONE = message("WELL DONE!")
DONE_NOTE = message("You are ready for a\nreal game.")
PLAY = message("Play a game")
