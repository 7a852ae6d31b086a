"""The end of a solo game."""

from ...shell.feature import feature
from ..ending import ENDING

RESULT = feature("features.result.screen", needs=(ENDING,))
