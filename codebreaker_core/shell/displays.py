"""Keeps both displays up to date, a short piece at a time, and lays notices over any screen."""

from .. import words
from ..compat import TYPE_CHECKING
from ..saves.options import BRIGHTNESS, THEME
from ..ui.glass import Glass
from ..ui.lights import Lights

if TYPE_CHECKING:
    from ..config.defaults import Config
    from ..device import Device
    from ..ui.catalogue import Text
    from .screen import Screen


class Displays:
    def __init__(self, config: "Config", device: "Device", options: bytearray) -> None:
        self._device = device
        self._options = options
        self.lights = Lights(config, device.pixels)
        if hasattr(device.oled, "show"):
            self.glass = Glass(device.oled, options)
        else:
            from ..ui.cell_glass import CellGlass

            self.glass = CellGlass(device.oled, options)
        self.lights.grid.catalogue = self.glass
        self.idle = 0  # ms since the last input
        self.notice: "Text" = 0  # stands until the next input, or for a few seconds
        self.hold = self.progress = 0  # the name of the hold under way, and how far it has got
        self.countdown = 0  # seconds until a kiosk clears its game
        self.signalling = device.oled.missing
        self.dimmed = self.drawn = False
        # A page at a time lets the next click in, but no click follows so soon after a press.
        self._send_whole = True
        self.grid_stale = self.glass_stale = self.sending = True

    def touch(self, turned: bool = False) -> None:
        """There has been a gesture. After a turn of the knob, the grid's backdrop may still do."""
        if not turned:
            self.lights.grid.backdrop = -1
        self.idle = self.notice = self.countdown = 0
        self.signalling = False
        self._send_whole = not turned
        self.grid_stale = self.glass_stale = True
        if self.dimmed:
            self.dim(False)

    def redraw(self) -> None:
        self.lights.grid.backdrop = -1
        self.grid_stale = self.glass_stale = True

    def dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed
        self._device.oled.dim(dimmed)
        self.restyle()

    def restyle(self) -> None:
        self.lights.configure(self._options[THEME], 0 if self.dimmed else self._options[BRIGHTNESS])
        self.redraw()

    def speak(self, language: int) -> None:
        if not self.glass.speak(language):
            self.notice = words.BAD_LANGUAGE

    def announce(self, notice: int) -> None:
        """Say it now, since the loop is about to be held up."""
        if self.drawn:  # at the start, a notice would only delay the first screen
            self._device.tone(0)
            self.glass.announce(notice)
            self.glass_stale = True

    def update(self, screen: "Screen") -> bool:
        """The LEDs go first, since the eye is on them. False if there was nothing to do."""
        glass = self.glass
        if self.grid_stale:
            self.grid_stale = False
            grid = self.lights.grid
            grid.clear()
            grid.idle = self.idle
            if self.signalling:
                grid.picture(words.NO_OLED)
            else:
                screen.draw_grid(grid)
            self.lights.send()
            if not self._send_whole:  # the next click may be waiting
                return True
        if self.glass_stale:
            self.glass_stale = False
            glass.clear()
            glass.idle = self.idle
            glass.covered = bool(self.hold or self.countdown or self.notice)
            screen.draw_glass(glass)
            if self.hold:
                glass.show_hold(self.hold, self.progress)
            elif self.countdown:
                glass.show_notice(words.STILL_THERE, self.countdown)
            elif self.notice:
                glass.show_notice(self.notice)
            if self._send_whole:
                glass.send()
            self.sending = not self._send_whole
            self.drawn = True
            self._send_whole = False
        elif self.sending:
            self.sending = glass.send_next()
        else:
            return False
        return True
