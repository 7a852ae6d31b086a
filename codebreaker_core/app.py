"""Puts the shell, the save and the modes together."""

from . import modes, words
from .coach import Coach
from .compat import TYPE_CHECKING
from .saves.options import Options
from .saves.save import open_save
from .shell.context import Context
from .shell.displays import Displays
from .shell.gestures import Gestures
from .shell.loader import Loader
from .shell.loop import Loop
from .shell.navigator import Navigator
from .shell.workbench import Workbench
from .ui.sound import Sound

if TYPE_CHECKING:
    from .config.defaults import Config
    from .device import Device
    from .solver.workspace import Workspace

# What most modes use. It loads in the first pauses, leaves first, and is never released.
_SHARED = (
    "rules ui.menu_view screens screens.menu scoring game editor ui.board ui.clues notes"
    " ui.play_view screens.play screens.noted screens.coached screens.pause"
)


class App(Loop):
    def __init__(self, config: "Config", device: "Device", workspace: "Workspace") -> None:
        save = open_save(device)
        options = Options(save)
        displays = Displays(config, device, options.values)
        navigator = Navigator(modes.KIOSK if config.kiosk else modes.TITLE)
        gestures = Gestures(device.controls, navigator, displays)
        context = Context(
            config,
            save,
            options,
            Coach(workspace),
            navigator,
            Loader(displays, _SHARED),
            Sound(device),
            Workbench(device, displays.lights, gestures),
            displays,
            gestures,
        )
        context.apply_options()
        save.before_erase = lambda: displays.announce(words.SAVING)
        navigator.switch(modes.STARTUP)
        super().__init__(device, context, displays, gestures)
