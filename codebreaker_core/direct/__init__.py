"""The toy on a computer, where it can be touched, typed at, linked to and heard.

This package lies on top of `app`. It never goes on a board, and no firmware imports it.
"""

from .. import words
from ..app import App
from ..compat import TYPE_CHECKING
from ..features.registry import KEEPER, KEEPERS_CODE
from ..languages import CODES
from ..rules import MAX_COLOURS
from ..shell.idling import put_away
from .links import Links
from .results import Results
from .scene import scene_of
from .spots import SpottedGlass
from .touch import Touch, described
from .wording import wording

if TYPE_CHECKING:
    from typing import Any

    from ..config.defaults import Config
    from ..device import Device
    from ..solver.workspace import Workspace


class DirectApp(App):
    """The modules that this package imports are loaded before it starts, and so stay loaded."""

    def __init__(self, config: "Config", device: "Device", workspace: "Workspace") -> None:
        super().__init__(config, device, workspace)
        context, displays = self._context, self._displays
        self._glass = displays.glass = SpottedGlass(device.oled, context.options.values)
        displays.lights.grid.catalogue = self._glass
        context.apply_options()
        self.touch = Touch(context, displays, self._gestures, self._glass)
        self.links = Links(context, displays)
        self.results = Results(context)
        self._scene: "dict[str, Any] | None" = None
        self._described = 0

    def step(self) -> None:
        super().step()
        self.results.watch()

    def scene(self) -> "dict[str, Any] | None":
        displays = self._displays
        if self._described != self._glass.frames and not displays.glass_stale:
            self._described = self._glass.frames
            scene = self._scene = scene_of(described(self._context))
            notice = displays.notice
            if displays.countdown:
                notice = words.STILL_THERE, displays.countdown
            scene["notice"] = wording(notice) if notice else ""
            scene["shades"] = [displays.lights.describe_peg(peg + 1) for peg in range(MAX_COLOURS)]
            spots = self.touch.grid_spots() if "copy row" in scene["takes"] else []
            scene["signs"] = [(spot[1], spot[3]) for spot in spots if spot[4][0] == "copy row"]
            scene["finished"] = self.results.on_show()
        return self._scene

    def brightest(self) -> int:
        """The highest byte that a peg's LED has at the present brightness."""
        return 8 << self._displays.lights._step

    def language(self) -> str:
        return CODES[self._glass.language]

    def put_away(self) -> None:
        """Save what a toy saves as it falls asleep: the row being made, and the options."""
        put_away(self._context)

    def keeper_is_in(self) -> bool:
        """Whether a kiosk shows the keeper's menu."""
        features = self._context.navigator.features()
        return features[0] is KEEPER and KEEPERS_CODE not in features
