"""One lithium cell, measured on a Pico's VSYS, behind a diode that drops about 0.3 V."""

import analogio
import board

from codebreaker_core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from codebreaker_core.config.defaults import Config

_LOW_MV = const(3250)
_EMPTY_MV = const(3000)
# A flat cell recovers a little once the LEDs are dark, and must not then pass for a charged one.
_CHARGED_MV = const(3450)
# No cell gives this much through the diode. USB does, and hides a cell that the LEDs still drain.
_USB_MV = const(4150)
_READINGS = const(5)  # in a row, since a bright frame makes the cell sag for a moment


class Battery:
    low = empty = False

    def __init__(self, vsys: analogio.AnalogIn) -> None:
        self._vsys = vsys
        self._low_readings = self._empty_readings = 0

    def measure(self) -> None:
        """Call it about once a second."""
        millivolts = self._vsys.value * 9900 >> 16  # a third of VSYS, against 3.3 V
        self._low_readings = self._low_readings + 1 if millivolts < _LOW_MV else 0
        self._empty_readings = self._empty_readings + 1 if millivolts < _EMPTY_MV else 0
        if _CHARGED_MV < millivolts < _USB_MV:
            self.low = self.empty = False
        self.low = self.low or self._low_readings >= _READINGS
        self.empty = self.empty or self._empty_readings >= _READINGS


def open_battery(config: "Config") -> "Battery | None":
    # Other boards that have this pin divide another voltage, or by another number.
    pin = getattr(board, "VOLTAGE_MONITOR", None)
    if pin and board.board_id.startswith("raspberry_pi_pico"):
        return Battery(analogio.AnalogIn(pin))
    config.problems.append("CODEBREAKER_BATTERY: only a Pico can measure it. Delete that line.")
    return None
