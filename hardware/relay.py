"""The pin that goes high for a while when the code is cracked."""

import digitalio
import supervisor

from codebreaker_core.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from microcontroller import Pin


class Relay:
    def __init__(self, pin: "Pin", seconds: int) -> None:
        self._line = digitalio.DigitalInOut(pin)
        self._line.switch_to_output(False)
        self._duration = seconds * 1000
        self._since = -1

    def fire(self) -> None:
        self._since = supervisor.ticks_ms()
        self._line.value = True

    def mind(self, now: int) -> None:
        if self._since >= 0 and (now - self._since) & 0x1FFFFFFF >= self._duration:
            self.release()

    def release(self) -> None:
        self._since = -1
        self._line.value = False
