"""The words of the settings."""

from ...messages import beside, dial, title

SETTINGS = title("SETTINGS")
# How the screen names the pegs.
LABELS = dial("Labels", "letters")
LABEL_KINDS = (beside("letters"), beside("digits"))
MARKS = dial("Marks", "marks")
# Which mark means the right place, and which means that the peg must move.
MARK_KINDS = (beside("● right ○ move"), beside("○ right ● move"), beside("✓ right ↔ move"))
# An easier kind of clue, with a mark for each peg.
JUNIOR_CLUES = dial("Junior clues", "junior")
COUNT = dial("Codes left", "count")
HINTS = dial("Hints", "hint")
WARNINGS = dial("Warnings", "warning")
REVIEW = dial("Review", "lens", "setting")
# Whether a duel stops to have the toy passed on.
HANDOVERS = dial("Duel hand-overs", "handover")
