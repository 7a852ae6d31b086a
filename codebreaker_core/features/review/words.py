"""The words of the review."""

from ...messages import brief, message
from ...words import CODES_LEFT

# Each is followed by the codes left, before and after a row. Room: 56 px.
BEFORE_AFTER = (brief("Before"), brief("After"))
# Marks the row that ignored a fact.
SLIP = message("!")

# How a row compares with the computer's. A word about luck may follow. Room: 60 px.
SKILL = (message("Great row"), message("Good row"), message("Weak row"))
# The row left far fewer codes than it does on average, or many more. Room: 56 px.
LUCKY = message("Lucky")
# Room: 56 px.
UNLUCKY = message("Unlucky")
# The clues before this row had left a single code. Room: 118 px.
WAS_CERTAIN = message("Only 1 code fitted")

# Room: 118 px.
YOUR_ROW = message("Your row {0}")
# What the computer would have played in its place.
ITS_ROW = message("The computer's row")

# The heading of the codes that two rows leave on average. Room: 118 px.
AVERAGES = message("Row {0} on average")
# Each is followed by a number. Room: 70 px.
YOU_AND_IT = (message("You"), message("Computer"))
# On the page, each is followed by the codes left.
AVERAGES_IN_FULL = (message("Your average"), message("Computer's average"))
# The heading of the codes that a row leaves on average, and those that it left. Room: 118 px.
LUCK = message("Row {0}: your luck")
# Each is followed by a number. Room: 70 px.
USUAL_AND_ACTUAL = (message("Average"), message("This time"))
# Each has a short form, for where the long one does not fit.
WHOLE = (CODES_LEFT, message("{0}"))
# A number with one decimal place.
DECIMAL = (message("{0}.{1} codes"), message("{0}.{1}"))
# An estimate of the codes left.
ABOUT = (message("about {0}"), message("~{0}"))

# Followed by the rows that the computer takes for the same code. Room: 112 px.
COMPUTERS_ROWS = message("Computer's rows")
