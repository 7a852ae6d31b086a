"""The hardware, for the screens that set it up and test it."""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Protocol

    from ..device import Device, Relay
    from .displays import Displays
    from .gestures import Gestures

    class Watch(Protocol):
        def next_second(self, displays: Displays) -> bool:
            """True if it has held the toy up."""


class Workbench:
    file_fingerprint = b""  # of what settings.toml said, before the guide's answers
    oled_shifted = False
    watch: "Watch | None" = None  # over the battery, if there is one

    def __init__(self, device: "Device", displays: "Displays", gestures: "Gestures") -> None:
        self.device = device
        self.displays = displays
        self.gestures = gestures
        self.relay: "Relay | None" = getattr(device, "relay", None)
