"""Drives the parts as the set-up guide has found them. Only the guide and the start need this."""

from ..compat import TYPE_CHECKING
from ..ui.lights import Lights

if TYPE_CHECKING:
    from ..config.defaults import Config
    from .workbench import Workbench


def rewire(bench: "Workbench", config: "Config") -> None:
    """Drive the knob and the LEDs as `config` now says."""
    device, displays = bench.device, bench.displays
    device.controls.set_knob(config.knob_steps, config.knob_reversed)
    device.open_leds(config.colour_order)
    grid = displays.lights.grid
    if (grid.width, grid.height) == config.grid:
        displays.lights.connect(device.pixels, config.wiring, config.panel_order)
    else:
        displays.lights = Lights(config, device.pixels)
        displays.lights.grid.catalogue = grid.catalogue
        displays.restyle()


def shift_oled(bench: "Workbench", shifted: bool) -> None:
    shift = getattr(bench.device.oled, "shift", None)
    if shift and shifted != bench.oled_shifted:
        bench.oled_shifted = shifted
        bench.displays.glass.clear()  # as the OLED is about to be
        bench.displays.glass.send()
        shift(shifted)
