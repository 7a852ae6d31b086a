"""An escape room's lock, and the line that its owner has the toy show."""

from ...shell.feature import feature, mode
from ..menu import MENU

# It has no screen. Visit it with one of these.
LOCK = feature("features.lock.latch")
POWER_ON = 0
CRACKED = 1
OPEN = 2
RESET = 3

OWNERS_LINE = mode("features.lock.line")
KEEPERS_CODE = feature("features.lock.code", needs=(MENU,))
