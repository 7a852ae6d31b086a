"""The words of the keeper's menu."""

from ...messages import beside, entry, notice, title

# Whoever looks after the toy in a museum.
KEEPER = title("KEEPER")
DELETE_SCORE = entry("Delete a high score", "bin")
OPEN_LEVELS = entry("Levels for visitors", "list")
DELETE = title("Delete {0}?")
CHOOSE_SCORE = title("Delete which?")
# Initials, and the rows taken.
SCORE_ENTRY = entry("{0} ({1})", "trophy")
# The level that the settings give a kiosk cannot be turned off.
OWN_LEVEL = notice("It is always on")

# An escape room's lock.
OPEN = (entry("Open the lock", "unlocked"), title("Open the lock?"))
OPENED = notice("The lock is open")
# Shut the lock and clear the game, for the next team.
RESET = (entry("Reset the room", "locked"), title("Reset the room?"))
WAS_RESET = notice("The room is ready")

VISITORS = entry("Visitors", "duel")
# Two sets of counts. Each is also a page's title, so keep it to 14 letters.
SINCE_RESET = entry("Since reset", "chart")
IN_ALL = entry("In all", "chart")
RESET_COUNTS = (entry("Reset the counts", "bin"), title("Reset counts?"))
COUNTS_RESET = notice("Counting from zero")
# Each is followed by a number. The third to the sixth count games. Room: 88 px.
COUNTS = (
    beside("Visits"),
    beside("Lessons"),
    beside("Games"),
    beside("Won"),
    beside("Lost"),
    beside("Walked away"),
    beside("Rows played"),
    beside("Minutes"),
)
# The title of a table of the games begun in each language.
BY_LANGUAGE = beside("By language")
