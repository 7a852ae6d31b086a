"""The pin that goes high when the code is cracked."""

import digitalio
import supervisor

from codebreaker_core.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from microcontroller import Pin


class Relay:
    def __init__(self, pin: "Pin", seconds: int) -> None:
        """With no `seconds`, it stays high until `release`."""
        self._line = digitalio.DigitalInOut(pin)
        self._line.switch_to_output(False)
        self._seconds = seconds
        self._since = self._duration = 0

    def fire(self) -> None:
        self._raise(self._seconds)

    def pulse(self, seconds: int) -> None:
        """A test, which must not shut a lock that is open."""
        if not self._line.value:
            self._raise(seconds)

    def mind(self, now: int) -> None:
        if self._duration and (now - self._since) & 0x1FFFFFFF >= self._duration:
            self.release()

    def release(self) -> None:
        self._duration = 0
        self._line.value = False

    def _raise(self, seconds: int) -> None:
        self._since, self._duration = supervisor.ticks_ms(), seconds * 1000
        self._line.value = True
