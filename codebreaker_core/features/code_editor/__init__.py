"""Setting a code that someone across the table must not learn."""

from ...shell.feature import feature
from ..play import PLAY

CODE_EDITOR = feature("features.code_editor.screen", needs=(PLAY,))
