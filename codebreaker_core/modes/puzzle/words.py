"""The words of puzzles."""

from ...messages import message

TITLE = message("PUZZLES")
NUMBER = message("Puzzle {0}")
TOTAL = message("Stars won: {0}")
PICK_NOTE = message("\n\n\n\n\n↻ by 1   ◀▶ by 20")
PICK_HELP = message("PLACE: solve it")
DAMAGED = message("Bad file: redeploy")

HEADING = message("#{0}")
GOAL = message("Only one code fits!")
HELP_CHECK = message("CHECK: is it this?")
WRONG = message("That is not the code")
WOULD_BE = message("Row {0} would be {exact}{1} {misplaced}{2}")
LEAVE = (message("Leave the puzzle"), message("Leave the puzzle?"))
SOLVED = message("PUZZLE {0} SOLVED!")
EARNED = message("         {0}")
NEXT = message("Next puzzle")
CHOOSE = message("Choose a puzzle")
