"""One player against the toy's code, on one of the levels."""

from ...shell.feature import SOLVER, mode
from ..play import PLAY

SOLO = mode("features.solo.screen", needs=(PLAY,), later=(SOLVER,), saves="solo")
