"""Warns of a low battery, and saves and stops at an empty one. Loaded only with a battery."""

from ...compat import TYPE_CHECKING, const
from ...shell.gestures import CLOCK_MASK
from ...shell.idling import put_away
from ...shell.screen import Screen
from ...ui.cards import draw_page
from . import words

if TYPE_CHECKING:
    from ...device import Battery
    from ...shell.context import Context
    from ...shell.displays import Displays
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_WARNING_SECONDS = const(4)
_BETWEEN_WARNINGS = const(60)
_EMPTY_SHOWN_MS = const(4000)


class EmptyBattery(Screen):
    def draw_grid(self, grid: "Grid") -> None:
        """Dark, since the LEDs are most of the load."""

    def draw_glass(self, glass: "Glass") -> None:
        draw_page(glass, words.BATTERY_EMPTY, words.CHARGE_IT, ())


class BatteryWatch:
    def __init__(self, context: "Context", battery: "Battery") -> None:
        self._context = context
        self._battery = battery
        self._seconds_low = 0

    def next_second(self, displays: "Displays") -> bool:
        battery = self._battery
        battery.measure()
        if battery.empty:
            self._stop(displays)
            return True
        if battery.low:
            if self._seconds_low < _WARNING_SECONDS and not displays.notice:
                displays.notice = words.BATTERY_LOW
                displays.glass_stale = True
            self._seconds_low = (self._seconds_low + 1) % _BETWEEN_WARNINGS
        return False

    def _stop(self, displays: "Displays") -> None:
        """Until there is power again, a press only shows why."""
        device, screen = self._context.workbench.device, EmptyBattery()
        put_away(self._context)
        device.tone(0)
        while self._battery.empty:
            displays.touch()
            since = device.heartbeat()
            while (device.heartbeat() - since) & CLOCK_MASK < _EMPTY_SHOWN_MS:
                device.controls.next_key()  # or a press made now would wake it at once
                device.controls.clicks()
                if not displays.update(screen):
                    device.nap()
            device.sleep(False)
            self._battery.measure()
        self._context.ignore_held()
        displays.touch()


def start(context: "Context", battery: "Battery") -> None:
    context.workbench.watch = BatteryWatch(context, battery)
