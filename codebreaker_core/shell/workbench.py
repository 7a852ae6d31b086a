"""The hardware, for the screens that set it up and test it."""

from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from ..device import Device
    from ..ui.lights import Lights
    from .gestures import Gestures


class Workbench:
    file_fingerprint = b""  # of what settings.toml said, before the guide's answers

    def __init__(self, device: "Device", lights: "Lights", gestures: "Gestures") -> None:
        self.device = device
        self.lights = lights
        self.gestures = gestures
