"""The words of notes."""

from ...messages import brief, message, notice, title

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
