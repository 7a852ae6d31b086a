"""Learning to play by doing."""

from ...messages import entry
from ...shell.feature import mode
from ..ending import ENDING
from ..play import PLAY

LESSON = mode(
    "features.lesson.screen",
    entry("Learn to play", "learn"),
    needs=(ENDING, PLAY),
    saves="tutorial",
)
