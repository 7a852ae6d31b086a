"""The words of reasons."""

from ...messages import notice

NOTHING_NEW = notice("No new fact yet")
