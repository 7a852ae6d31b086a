"""The toy on a computer, where it can be touched, typed at, linked to and heard.

This package lies on top of `app`. It never goes on a board, and no firmware imports it.
"""

from ..app import App
from ..compat import TYPE_CHECKING
from ..features.pause.screen import PauseMenu
from ..features.registry import KEEPER, KEEPERS_CODE, TITLE
from ..features.startup.words import FOUND
from ..languages import CODES
from ..rules import MAX_COLOURS
from ..saves.layout import EMPTY
from ..shell.idling import put_away
from ..words import STILL_THERE
from .icons import Icons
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
    from ..shell.screen import Screen
    from ..solver.workspace import Workspace

_SHUT_MS = 6000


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
        self._icons = Icons(context.options.values)
        self._scene: "dict[str, Any] | None" = None
        self._described = 0
        self._top: "Screen | None" = None
        self._screens = 0  # how often another has come on top

    def step(self) -> None:
        super().step()
        self.results.watch()

    def scene(self) -> "dict[str, Any] | None":
        """As the glass was last drawn."""
        displays = self._displays
        if self._described != self._glass.frames and not displays.glass_stale:
            self._described = self._glass.frames
            top = self._context.navigator.top
            self._screens += top is not self._top
            self._top = top
            self._scene = self.describe()
            self._scene["screen"] = self._screens
        return self._scene

    def describe(self) -> "dict[str, Any]":
        """The top screen's scene, with what the screen itself does not know."""
        displays, navigator = self._displays, self._context.navigator
        scene = scene_of(described(self._context), self._icons)
        notice = (STILL_THERE, displays.countdown) if displays.countdown else displays.notice
        # On a computer a first start is no news.
        scene["notice"] = wording(notice) if notice and notice != FOUND[EMPTY] else ""
        scene["digits"] = "1234567890" if self._context.config.tenth_is_zero else "123456789A"
        scene["shades"] = [displays.lights.describe_peg(peg + 1) for peg in range(MAX_COLOURS)]
        spots = self.touch.grid_spots() if "copy row" in scene["takes"] else []
        scene["signs"] = [(spot[1], spot[3]) for spot in spots if spot[4][0] == "copy row"]
        scene["shut"] = scene["private"] and displays.idle >= _SHUT_MS
        scene["finished"] = self.results.on_show()
        scene["home"] = navigator.mode is TITLE and len(navigator.screens) == 1
        if scene["home"]:  # nothing lies under it
            scene["actions"] = [one for one in scene["actions"] if one["id"] != "back"]
        scene["paused"] = isinstance(navigator.top, PauseMenu)
        scene["unattended"] = navigator.top.unattended
        return scene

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
