"""A solo game under rules of the player's own."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..solo import SOLO

HOUSE_RULES = mode(
    "features.house.screen",
    entry("House rules", "house"),
    needs=(MENU, SOLO),
    later=(SOLVER,),
    saves="solo",
)
