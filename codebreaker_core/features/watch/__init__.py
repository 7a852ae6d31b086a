"""Set a code, and watch the computer crack it."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..play import PLAY

WATCH = mode(
    "features.watch.screen", entry("Watch it crack", "eye"), needs=(MENU, PLAY), later=(SOLVER,)
)
