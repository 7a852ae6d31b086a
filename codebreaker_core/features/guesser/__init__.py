"""The toy guesses, and the player gives the clues."""

from ...messages import entry
from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..play import PLAY

GUESSER = mode(
    "features.guesser.screens",
    entry("The toy guesses", "guesser"),
    needs=(MENU, PLAY),
    later=(SOLVER,),
    saves="guesser",
)
