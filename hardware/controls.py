"""Buttons and the knob. CircuitPython counts both in the background, so a busy loop loses none."""

import board
import keypad
import rotaryio

from codebreaker_core.buttons import CHECK, HISTORY, LEFT, NEXT, PLACE, PREVIOUS, RIGHT
from codebreaker_core.compat import TYPE_CHECKING

if TYPE_CHECKING:
    from microcontroller import Pin

    from codebreaker_core.config.defaults import Config

_ROLES = ("LEFT", "RIGHT", "PLACE", "CHECK", "HISTORY", "PREVIOUS", "NEXT", "KNOB_PUSH")
_BUTTONS = (LEFT, RIGHT, PLACE, CHECK, HISTORY, PREVIOUS, NEXT, PLACE)


def find_pin(config: "Config", role: str) -> "Pin | None":
    gpio = config.pins[role]
    pin = None if gpio is None else getattr(board, "GP%d" % gpio, None)
    if gpio is not None and pin is None:
        config.problems.append("CODEBREAKER_PIN_%s: this board has no GP%d." % (role, gpio))
        config.pins[role] = None
    return pin


class Controls:
    def __init__(self, config: "Config") -> None:
        self.pins = []
        self.buttons = b""
        for role, button in zip(_ROLES, _BUTTONS):
            pin = find_pin(config, role)
            if pin:
                self.pins.append(pin)
                self.buttons += bytes((button,))
        self._keys = keypad.Keys(self.pins, value_when_pressed=False, pull=True, interval=0.005)
        self._events = self._keys.events
        self._event = keypad.Event()
        self.key = self.time = 0
        self.pressed = False
        self.down = bytearray(len(self.pins))
        self._keys.reset()  # or a key that is already down is never reported
        while self.next_key():
            pass
        self.held_at_start = [key for key in range(len(self.pins)) if self.down[key]]

        first, second = find_pin(config, "KNOB_A"), find_pin(config, "KNOB_B")
        self._knob = rotaryio.IncrementalEncoder(first, second) if first and second else None
        self._position = 0
        self.set_knob(config.knob_steps, config.knob_reversed)

    def next_key(self) -> bool:
        """Move the next change of a key into `key`, `pressed` and `time`."""
        event = self._event
        if not self._events.get_into(event):
            return False
        self.key = event.key_number
        self.down[self.key] = self.pressed = event.pressed
        self.time = event.timestamp
        return True

    def clicks(self) -> int:
        """How far the knob has turned since the last call. Clockwise is positive."""
        if self._knob is None:
            return 0
        clicks = self._knob.position - self._position
        self._position += clicks
        return -clicks if self._backwards else clicks

    def set_knob(self, steps: int, backwards: bool) -> None:
        self._backwards = backwards
        if self._knob:
            self._knob.divisor = steps

    def release_keys(self) -> None:
        self._keys.deinit()
