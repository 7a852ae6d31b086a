"""The words of starting up."""

from ...messages import notice

# By what the journal found. A save that opened has a notice only if it had to be mended.
FOUND = (
    notice("Damaged save mended"),
    notice("Starting a new save"),
    notice("Save lost: new start"),
)
