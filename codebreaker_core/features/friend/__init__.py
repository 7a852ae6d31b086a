"""A solo game whose code a friend has set."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..solo import SOLO

FRIENDS_CODE = mode(
    "features.friend.screen",
    entry("A friend's code", "friend"),
    needs=(MENU, SOLO),
    later=(SOLVER,),
    saves="solo",
)
