"""The words of a game in progress."""

from ...messages import brief, entry, message, notice, plural, title

ROW_OF = message("{0}/{1}")
# Beside the clue of the row that was played just now. It does not mean "final". Room: 35 px.
LAST = brief("Last")
CHECK = title("✓CHECK")
# The toy speaks. Room: 128 px.
GOAL = plural("Guess my {0} peg!", "Guess my {0} pegs!")
HELP_HISTORY = (message("PLACE copies a peg"), message("CHECK copies the row"))
COPY_TITLE = title("Copy from row {0}")
# Room: 86 px.
CLEAR_ROW = brief("Clear row")
ROW_EMPTY = notice("Place a peg first")
LAST_ROW_FULL = notice("Last row: fill it all")
ONLY_FULL = notice("Fill every slot first")
ROW_FULL = notice("No empty slot to fill")
NOTHING_TO_CLEAR = notice("No peg to clear")
NOTHING_TO_UNDO = notice("Nothing to undo")
NOTHING_TO_COPY = notice("That slot is empty")
NO_HISTORY = notice("No rows played yet")
ASK_GAPS = message("This row has gaps")
ASK_REPEAT = message("The same as row {0}")
# The row being made cannot be the code, by the clue of row {0}.
ASK_RULED_OUT = message("Row {0} rules it out")
ASK_AGAIN = notice("Sure? CHECK again")
# The toy has suggested a row that may be the code.
HINT = notice("Hint: could be it")
# The suggested row cannot be the code, but its clue will tell a lot.
PROBE = notice("Hint: a useful test")
HINTS_OFF = notice("Hints are turned off")
NO_HINTS = notice("No hints in this game")
# An entry, and the question that it asks.
GIVE_UP = (entry("Give up", "flag"), title("Give up?"))

# The player's pencil marks about the code.
NOTES = entry("Notes", "pencil")
# Asks for a fact and its proof.
WHY = entry("Why?", "why")
# Room: 86 px.
HOLD_WHY = brief("Why?", "hold")
