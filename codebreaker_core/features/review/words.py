"""The words of the review."""

from ...messages import brief, message

# Each is followed by the codes left, before and after a row. Room: 56 px.
BEFORE_AFTER = (brief("Before"), brief("After"))
# Followed by the rows that the computer takes for the same code. Room: 112 px.
COMPUTERS_ROWS = message("Computer's rows")
# Marks the row that ignored a fact.
SLIP = message("!")
