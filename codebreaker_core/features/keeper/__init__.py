"""What a kiosk's visitors cannot reach."""

from ...shell.feature import mode
from ..menu import MENU

KEEPER = mode("features.keeper.screen", needs=(MENU,))
