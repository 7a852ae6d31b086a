"""A solo game whose code follows from its level and number."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..solo import SOLO

NUMBERED_GAME = mode(
    "features.numbered.screen",
    entry("Numbered game", "number"),
    needs=(MENU, SOLO),
    later=(SOLVER,),
    saves="solo",
)
