"""The words of puzzles."""

from ...messages import beside, brief, button, entry, message, notice, title

TO_THE_LEFT = message("◂")
STAR_COUNT = message("{0}★")
HINT_FOR_A_STAR = entry("Hint for a star", "hint")
# It costs a star.
# Room: 86 px.
HOLD_HINT_FOR_A_STAR = brief("Hint: -★")

CHAPTER = beside("Chapter {0}")
# {0} is up to 1000. Room: 82 px.
NUMBER = beside("Puzzle {0}")
# Holding left or right moves by ten chapters.
LEAPS = (brief("Back 10"), brief("On 10"), 0, 0, 0)
# The file of puzzles is damaged, and the toy must be installed again.
DAMAGED = notice("Bad file: redeploy")

HEADING = message("#{0}")
GOAL = notice("Only one code fits!")
WRONG = title("No: see row {0}")
# The clue that the row would have had, if this were the code.
WOULD_BE = notice("It would be {exact}{0} {misplaced}{1}")
LEAVE = (entry("Leave the puzzle", "door"), title("Leave the puzzle?"))
SOLVED = beside("SOLVED!")
NEXT = button("Next puzzle")
CHOOSE = button("Choose a puzzle")
