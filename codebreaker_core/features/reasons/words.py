"""The words of reasons."""

from ...messages import notice

NOTHING_NEW = notice("No new fact yet")
# The toy gave up the search, so there may be a fact all the same.
NONE_FOUND = notice("Found no fact in time")
