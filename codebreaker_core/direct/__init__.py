"""The toy on a computer, where it can be touched, typed at, linked to and heard.

This package lies on top of `app`. It never goes on a board, and no firmware imports it.
"""

from ..app import App
from ..compat import TYPE_CHECKING
from ..modes import KEEPER
from .links import Links
from .results import Results

if TYPE_CHECKING:
    from ..config.defaults import Config
    from ..device import Device
    from ..solver.workspace import Workspace


class DirectApp(App):
    """The modules that this package imports are loaded before it starts, and so stay loaded."""

    def __init__(self, config: "Config", device: "Device", workspace: "Workspace") -> None:
        super().__init__(config, device, workspace)
        self.links = Links(self._context, self._displays)
        self.results = Results(self._context)

    def step(self) -> None:
        super().step()
        self.results.watch()

    def put_away(self) -> None:
        """Save what a toy saves as it falls asleep: the row being made, and the options."""
        self._context.navigator.suspend()
        if not self._context.config.kiosk:
            self._context.options.keep()

    def keeper_is_in(self) -> bool:
        """Whether a kiosk shows the keeper's menu."""
        return self._context.navigator._route == KEEPER
