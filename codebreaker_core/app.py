"""Puts the shell, the save and the features together."""

from . import words
from .coach import Coach
from .compat import TYPE_CHECKING
from .features.registry import (
    KEEPER,
    KIOSK,
    LINKED,
    SELF_TEST,
    STARTUP,
    STAYING,
    TITLE,
    WAITING,
    WHO_PLAYS,
)
from .features.startup import PAST_THE_CHECKS
from .saves.options import Options
from .saves.progress import Progress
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
    from collections.abc import Callable

    from .config.defaults import Config
    from .device import Device
    from .solver.workspace import Workspace


class App(Loop):
    def __init__(self, config: "Config", device: "Device", workspace: "Workspace") -> None:
        save = open_save(device)
        options = Options(save)
        displays = Displays(config, device, options.values)
        navigator = Navigator(KIOSK if config.kiosk else TITLE)
        gestures = Gestures(device.controls, navigator, displays)
        coach = Coach(workspace)
        loader = Loader(displays, coach, STAYING)
        context = Context(
            config,
            save,
            options,
            coach,
            navigator,
            Sound(device),
            Workbench(device, displays, gestures),
            displays,
            gestures,
            loader,
        )
        context.apply_options()
        save.before_erase = lambda: displays.announce(words.SAVING)
        save.when_full = lambda: context.tell(words.SAVE_FULL)
        config.has_lock = config.has_lock or context.workbench.relay is not None
        if config.kiosk or config.has_lock:
            gestures.on_chord = self._call_keeper
        navigator.switch(STARTUP)
        super().__init__(device, context, displays, gestures, loader)

    def _call_keeper(self) -> None:
        """Afterwards the toy goes on from its save, as at power-on."""
        navigator = self._context.navigator
        if navigator.mode not in (STARTUP, KEEPER, SELF_TEST):
            navigator.suspend()
            navigator.home()
            navigator.switch(STARTUP)
            navigator.open(KEEPER, back=PAST_THE_CHECKS)

    def _asks_first(self, start: "Callable[[], None]") -> bool:
        """A mode that would replace a game that was put down offers that game first."""
        context = self._context
        mode = context.navigator.mode
        replaces = mode.saves and mode is not LINKED  # that one goes on with its duel by itself
        if replaces and not context.config.kiosk and Progress(context.save).is_put_down(mode.saves):
            context.visit(WAITING, [mode.saves], start)
            return True
        return False

    def _woke(self) -> None:
        context = self._context
        if context.is_shared() and WHO_PLAYS not in context.navigator.features():
            context.visit(WHO_PLAYS, True)
