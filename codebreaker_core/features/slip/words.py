"""The words of the review's slip."""

from ...messages import notice, title

SLIP_IN_ROW = notice("Row {0} ignored a fact")
# A fact follows.
IGNORED = title("Row {0} ignored:")
