"""Rebuilds what the toy shows from the bytes on its wires, for the virtual and emulated boards."""

from collections.abc import Callable
from typing import Any

from codebreaker_host.boards.parts import Parts

from .oled import OledGlass
from .panel import Panel


class Wires:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.serial = ""
        # Each is called with the time in microseconds, the wire's name and what it carried.
        self.listeners: list[Callable[[float, str, Any], None]] = []
        self.power_off()

    def power_off(self) -> None:
        self.panel = Panel(self._parts)
        self.oled = OledGlass(self._parts)
        self.hertz = 0

    def record(self) -> list[tuple[float, str, Any]]:
        """A list that grows by everything carried from now on."""
        log: list[tuple[float, str, Any]] = []
        self.listeners.append(lambda *event: log.append(event))
        return log

    def carry(self, time: float, wire: str, value: Any) -> None:
        if wire == "leds":
            self.panel.receive(value)
        elif wire == "oled":
            self.oled.receive(value)
        elif wire == "tone":
            self.hertz = value
        elif wire == "serial":
            self.serial += value
        for listener in self.listeners:
            listener(time, wire, value)
