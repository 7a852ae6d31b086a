"""Shows a learner, once, that sorted marks no longer belong to single pegs."""

from ...shell.feature import feature
from ..play import PLAY

SORTING = feature("features.sorting.screen", needs=(PLAY,))
