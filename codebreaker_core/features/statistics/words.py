"""The words of the statistics."""

from ...messages import beside, brief, entry, notice, title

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
