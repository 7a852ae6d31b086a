"""Buttons and the knob. CircuitPython counts both in the background, so a busy loop loses none."""

import time

import keypad
import supervisor

from codebreaker_core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from keypad import Keys
    from rotaryio import IncrementalEncoder


# CircuitPython cannot be woken by the knob, and each sleep ends with up to 1 ms awake. So a
# turning knob or a key just pressed is watched without sleeping, and the naps lengthen once all
# is still.
_WATCHED_MS = const(250)
_IN_USE_MS = const(1500)
_SHORT_NAP_MS = const(5)
_LONG_NAP_MS = const(20)
_CLOCK_MASK = const(0x1FFFFFFF)


class Controls:
    _lowest: int
    _highest: int
    held_at_start: "list[int]"

    def __init__(self, keys: "Keys", buttons: bytes, knob: "IncrementalEncoder | None") -> None:
        """`buttons` has the button that each key is. Call `set_knob` before `clicks`."""
        self.buttons = buttons
        self._keys = keys
        self._events = keys.events
        self._event = keypad.Event()
        self._knob = knob
        self.key = self.time = 0
        self.pressed = False
        self._still_ms = _IN_USE_MS
        self._seen = 0  # the knob's position

    def next_key(self) -> bool:
        """Move the next change of a key into `key`, `pressed` and `time`."""
        event = self._event
        if not self._events.get_into(event):
            return False
        self.key = event.key_number
        self.pressed = event.pressed
        self.time = event.timestamp
        self._still_ms = 0 if self.pressed else _WATCHED_MS  # a press acts when it ends
        return True

    def clicks(self) -> int:
        """How far the knob has turned since the last call. Clockwise is positive.

        A click is counted from the furthest that the knob has been the other way. `rotaryio`'s own
        divisor counts from where it stood at power-on, and if that was between detents, or a step
        has been lost since, it drops the first click after every reversal.
        """
        if self._knob is None:
            return 0
        position = self._knob.position
        if position == self._seen:
            return 0
        self._seen = position
        self._still_ms = 0  # at a click's first step, so the toy is awake for its last
        if position > self._highest:
            clicks = (position - self._lowest) // self._steps
            self._lowest += clicks * self._steps
            self._highest = position
        elif position < self._lowest:
            clicks = -((self._highest - position) // self._steps)
            self._highest += clicks * self._steps
            self._lowest = position
        else:
            return 0
        return -clicks if self._backwards else clicks

    def wait(self) -> None:
        """For a few milliseconds, or less if a knob or a key that is in use moves."""
        knob = self._knob
        if self._still_ms >= _IN_USE_MS:
            time.sleep(_LONG_NAP_MS / 1000)
            return
        nap = _SHORT_NAP_MS
        if self._still_ms < _WATCHED_MS:
            start = supervisor.ticks_ms()
            while (supervisor.ticks_ms() - start) & _CLOCK_MASK < nap:
                if self._events or knob and knob.position != self._seen:
                    break
        else:
            nap = 1 if self.pressed else nap  # a hold falls due with no event to say so
            time.sleep(nap / 1000)
        self._still_ms += nap

    def set_knob(self, steps: int, backwards: bool) -> None:
        self._steps = steps
        self._backwards = backwards
        self._seen = self._knob.position if self._knob else 0
        self._lowest = self._highest = self._seen
