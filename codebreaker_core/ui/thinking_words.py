"""The words of notes and reasons."""

from ..messages import brief, button, entry, message, notice, title

# The player's pencil marks about the code.
NOTES = entry("Notes", "pencil")
# Asks for a fact and its proof.
WHY = entry("Why?", "why")
HINT_FOR_A_STAR = entry("Hint for a star", "hint")
NOTES_TIP = notice("Hold HISTORY: notes")
# Room: 86 px.
HOLD_WHY = brief("Why?", "hold")
# It costs a star.
# Room: 86 px.
HOLD_HINT_FOR_A_STAR = brief("Hint: -★")
# Room: 86 px.
HOLD_CLEAR = brief("Clear all")
ASK_CLEAR = title("Clear all notes?")

# Beside the name of a colour.
# Room: 58 px.
ALL_SLOTS = brief("All slots")
# Room: 58 px.
SLOT = brief("Slot {0}")
TICK = message("✓")
OPEN = message(".")
# The buttons' names are printed on the case. For a slot, and for all slots.
# It stays English.
KEYS = (message("PLACE ✗  CHECK ⚿"), message("PLACE ✗  CHECK ✓"))
TIPS = (
    notice("PLACE: strike out"),
    notice("◂ ▸ choose the slot"),
    notice("CHECK: hold a peg"),
    notice("HISTORY: go back"),
    notice("Hold ◂: a reason"),
)

# Under the name of a colour.
ABSENT = message("Not in the code")
# Under the name of a colour.
PRESENT = message("In the code")
# Under the name of a colour.
AT = message("In slot {0}")
# Under the name of a colour.
NOT_AT = message("Not in slot {0}")
# What proves it.
BY_RULES = message("See the rules")
BY_ROW = message("See row {0}")
# The value is a list, such as 1, 3.
BY_ROWS = message("See rows {0}")
BY_MANY_ROWS = message("Rows needed: {0}")
# Puts the fact into the notes.
NOTE_IT = button("Note it")
NOTHING_NEW = notice("No new fact yet")
# The review.
SLIP = message("!")
SLIP_IN_ROW = notice("Row {0} ignored a fact")
# A fact follows.
IGNORED = title("Row {0} ignored:")
