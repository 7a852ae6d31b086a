"""The words of the menus, the settings, the statistics and the rules."""

from ...messages import beside, brief, dial, entry, notice, picture, prose, title

TITLE = title("CODEBREAKER")
LESSON = entry("Learn to play", "learn")
PLAY = entry("Play", "play")
MORE = title("MORE")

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

STATISTICS = title("STATISTICS")
# A level as played with junior clues. It is also a page's title, so keep it to 14 letters.
JUNIOR_LEVELS = (
    entry("Junior Easy", "easy"),
    entry("Junior Medium", "medium"),
    entry("Junior Hard", "hard"),
    entry("Junior Extreme", "extreme"),
    entry("Junior Classic", "classic"),
    entry("Junior Other", "house"),
)
# Each is followed by a number. The last two: wins in a row now, and the most ever. Room: 88 px.
RECORD = (
    beside("Played"),
    beside("Won"),
    beside("With help"),
    beside("Fewest rows"),
    beside("Average rows"),
    beside("Streak"),
    beside("Best streak"),
)
# The title of a chart: how many games were won in each number of rows.
HISTOGRAM = beside("Wins by rows")
DUELS = entry("Duels", "duel")
TALLY = title("DUELS")
# The wins of each side of a duel, and the games that neither won. Room: 46 px.
RESULTS = (brief("White"), brief("Black"), brief("Draws"))
# All the statistics.
CLEAR = (entry("Clear them all", "bin"), title("Clear them all?"))
CLEARED = notice("Statistics cleared")

BOOK = picture("book")
HOW_TO = (
    (beside("The goal"), prose("I hide a row of pegs. Find each colour and its place.")),
    (beside("A clue"), prose("{exact} is a peg of the right colour, in the right place.")),
    (beside("A clue"), prose("{misplaced} is a peg of the right colour, in the wrong place.")),
    (beside("A clue"), prose("It never tells you which pegs earned its marks.")),
    (beside("Making a row"), prose("↻ picks a colour.\nPLACE puts it in.\n◂ ▸ pick a slot.")),
    (beside("Playing it"), prose("CHECK gets the clue. HISTORY looks back, and copies.")),
    (beside("Hold a button"), prose("PLACE clears a peg, and then the row.\n▸ fills the row.")),
    (beside("Hold a button"), prose("◂ gives a hint.\nCHECK pauses: undo, or give up.")),
)
