"""Set a code, and watch the computer crack it."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..cracking import CRACKING
from ..menu import MENU

WATCH = mode(
    "features.watch.screen", entry("Watch it crack", "eye"), needs=(MENU, CRACKING), later=(SOLVER,)
)
