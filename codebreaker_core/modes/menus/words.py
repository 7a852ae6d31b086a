"""The words of the menus, the settings, the statistics and the rules."""

from ...messages import message

TITLE = message("CODEBREAKER")
LESSON = message("Learn to play")
PLAY = message("Play")
MORE = message("MORE")

SETTINGS = message("SETTINGS")
LABELS = message("Labels")
LABEL_KINDS = (message("letters"), message("digits"))
MARKS = message("Marks")
MARK_KINDS = (message("● right ○ move"), message("○ right ● move"), message("✓ right ↔ move"))
JUNIOR_CLUES = message("Junior clues")
COUNT = message("Codes left")
HINTS = message("Hints")
WARNINGS = message("Warnings")
HANDOVERS = message("Duel hand-overs")

STATISTICS = message("STATISTICS")
JUNIOR = message("Junior {0}")
RECORD = (
    message("Played"),
    message("Won"),
    message("  with help"),
    message("Fewest rows"),
    message("Average rows"),
    message("Streak, best"),
)
HISTOGRAM = message("WINS BY ROWS")
DUELS = message("Duels")
TALLY = message("DUELS")
RESULTS = (message("White"), message("Black"), message("Draws"))
CLEAR = (message("Clear them all"), message("Clear them all?"))
CLEARED = message("Statistics cleared")

HOW_TO = (
    (
        message("HOW TO PLAY"),
        message(
            "I hide a code of\ncoloured pegs. Find\neach colour and its\n"
            "place before the\nrows run out."
        ),
    ),
    (
        message("CLUES"),
        message(
            "{exact} a peg is right, and\n  in the right place\n"
            "{misplaced} a peg is right, but\n  in the wrong place\n"
            "Clues never tell you\nwhich peg it is."
        ),
    ),
    (
        message("MAKING A ROW"),
        message(
            "↻ knob   pick colour\nPLACE    put it in\n◀ ▶      pick a slot\n"
            "CHECK    get the clue\nHISTORY  look back,\n         and copy"
        ),
    ),
    (
        message("HOLD A BUTTON"),
        message(
            "PLACE    clear a peg;\n longer  the row\n▶        fill the row\n"
            "◀        a hint\nCHECK    pause, undo,\n         give up"
        ),
    ),
)
