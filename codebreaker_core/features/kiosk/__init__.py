"""A toy left out for strangers. It is in parts, since a long game leaves no heap for them all."""

from ...shell.feature import SOLVER, feature, mode
from ..cracking import CRACKING
from ..menu import MENU
from ..solo import SOLO

KIOSK = mode("features.kiosk.attract", needs=(CRACKING,), later=(SOLVER,))
VISIT = mode("features.kiosk.visit", needs=(SOLO,), later=(SOLVER,))
ARRIVING = 1  # its argument for a new visitor

TIDYING = feature("features.kiosk.tidying")
LEVEL_CHOICE = feature("features.kiosk.levels", needs=(MENU,))
OFFER = feature("features.kiosk.offer", needs=(MENU,))
SIGNING = feature("features.kiosk.signing", needs=(MENU,))
