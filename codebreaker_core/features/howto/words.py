"""The words of the rules."""

from ...messages import beside, picture, prose

BOOK = picture("book")
HOW_TO = (
    (beside("The goal"), prose("I hide a row of pegs. Find each colour and its place.")),
    (beside("A clue"), prose("{exact}, a bright light:\na right colour, in the right place.")),
    (beside("A clue"), prose("{misplaced}, a pulsing light:\na right colour, in the wrong place.")),
    (beside("A clue"), prose("It never tells you which pegs earned its marks.")),
    (beside("Making a row"), prose("↻ picks a colour.\nPLACE puts it in.\n◂ ▸ pick a slot.")),
    (beside("Playing it"), prose("CHECK gets the clue. HISTORY looks back, and copies.")),
    (beside("Hold a button"), prose("PLACE clears a peg, and then the row.\n▸ fills the row.")),
    (beside("Hold a button"), prose("◂ gives a hint.\nCHECK pauses: undo, or give up.")),
)
