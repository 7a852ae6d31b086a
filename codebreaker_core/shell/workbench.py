"""The hardware, for the screens that set it up and test it."""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    from ..config.defaults import Config
    from ..device import Device, Relay
    from .displays import Displays
    from .gestures import Gestures

    class Watch(Protocol):
        def next_second(self, displays: Displays) -> bool:
            """True if it has held the toy up."""


class Workbench:
    file_fingerprint = b""  # of what settings.toml said, before the guide's answers
    watch: "Watch | None" = None  # over the battery, if there is one

    def __init__(self, device: "Device", displays: "Displays", gestures: "Gestures") -> None:
        self.device = device
        self.displays = displays
        self.gestures = gestures
        self.relay: "Relay | None" = getattr(device, "relay", None)
        self._shifted = False

    def rewire(self, config: "Config") -> None:
        """Drive the knob and the LEDs as `config` now says."""
        self.device.controls.set_knob(config.knob_steps, config.knob_reversed)
        self.device.open_leds(config.colour_order)
        self.displays.fit_lights(config)

    def shift_oled(self, shifted: bool) -> None:
        shift = getattr(self.device.oled, "shift", None)
        if shift and shifted != self._shifted:
            self._shifted = shifted
            self.displays.glass.clear()  # as the OLED is about to be
            self.displays.glass.send()
            shift(shifted)
