"""Two sides, each cracking the other's code."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..play import PLAY

DUEL = mode(
    "features.duel.menus", entry("Duel", "duel"), needs=(MENU, PLAY), later=(SOLVER,), saves="duel"
)
