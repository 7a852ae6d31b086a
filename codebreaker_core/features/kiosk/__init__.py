"""A toy left out for strangers."""

from ...shell.feature import SOLVER, mode
from ..menu import MENU
from ..solo import SOLO

KIOSK = mode("features.kiosk.attract", needs=(MENU, SOLO), later=(SOLVER,))
