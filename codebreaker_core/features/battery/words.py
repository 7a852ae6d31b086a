"""The words of the battery."""

from ...messages import notice, prose, title

BATTERY_LOW = notice("Battery low")
BATTERY_EMPTY = title("BATTERY EMPTY")
CHARGE_IT = prose("Game saved. Switch off and charge it.")
