"""What the toy says when something is wrong at the start."""

from ...shell.feature import feature
from ..menu import MENU

ALERTS = feature("features.alerts.screens", needs=(MENU,))
