"""The toy guesses, and the player gives the clues."""

from ...messages import entry
from ...shell.feature import SOLVER, feature, mode
from ..menu import MENU
from ..pause import PAUSE
from ..play import PLAY

GUESSER = mode(
    "features.guesser.screens",
    entry("The toy guesses", "guesser"),
    needs=(MENU,),
    later=(SOLVER,),
    saves="guesser",
    alone=True,
)
OWN_ROW = feature("features.guesser.own_row", needs=(GUESSER, PLAY, PAUSE))
