"""The end of a solo game."""

from ...shell.feature import mode
from ..ending import ENDING
from ..solo import SOLO

# It is alone, so that coming back from a review need not load the game's code first.
RESULT = mode("features.result.screen", needs=(ENDING,), later=(SOLO,), alone=True)
