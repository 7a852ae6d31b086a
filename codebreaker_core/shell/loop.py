"""The one loop. Each turn takes a gesture, then does one short job: draw, send, think or nap."""

from .. import words
from ..compat import TYPE_CHECKING, const
from ..saves.progress import Progress
from .gestures import CLOCK_MASK
from .heap import fill_early_gaps, open_room
from .idling import next_second
from .navigator import RESUME
from .screen import Screen

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..device import Device
    from .context import Context
    from .displays import Displays
    from .gestures import Gestures
    from .loader import Loader
    from .navigator import Argument


# Code that will be needed loads in a pause this long, or a shorter one if a count is waiting.
_QUIET_MS = const(500)
_SHORT_QUIET_MS = const(150)
_IDLE_WRAP_MS = const(36_000_000)  # keeps `idle` a small int through a week of nobody


class Loop:
    def __init__(
        self,
        device: "Device",
        context: "Context",
        displays: "Displays",
        gestures: "Gestures",
        loader: "Loader",
    ) -> None:
        self._device = device
        self._context = context
        self._displays = displays
        self._gestures = gestures
        self._loader = loader
        self._clock = device.heartbeat()
        self._settled = True  # the loader knows which features are open

    def run(self) -> None:
        while self._displays.sending:
            self.step()
        print("Codebreaker is ready")
        while True:
            self.step()

    def step(self) -> None:
        displays, context = self._displays, self._context
        navigator = context.navigator
        now = self._device.heartbeat()
        elapsed = (now - self._clock) & CLOCK_MASK
        self._clock = now
        displays.idle += elapsed
        self._gestures.poll(now)
        self._advance(elapsed)
        while navigator.opening is not None:
            self._open(navigator.opening)
        if navigator.moved:
            navigator.moved = self._settled = self._loader.collected = False
            displays.redraw()
        busy = displays.update(navigator.top)
        if context.once_shown:
            context.once_shown()
            context.once_shown = None
            displays.glass_stale |= context.save.full  # which has a notice
        elif not (busy or self._work_ahead()):
            self._device.nap()

    def _advance(self, elapsed: int) -> None:
        displays, context = self._displays, self._context
        if context.errand and context.errand(elapsed):
            displays.touch()
        screen, idle = context.navigator.top, displays.idle
        screen.tick(elapsed, idle)
        if screen.frame_ms and idle % screen.frame_ms < elapsed:
            displays.grid_stale = True
        if screen.glass_ms and idle % screen.glass_ms < elapsed:
            displays.glass_stale = True
        if idle % 1000 < elapsed:
            if idle > 2 * _IDLE_WRAP_MS:
                displays.idle -= _IDLE_WRAP_MS
            if next_second(context, displays, self._device):
                self._clock = self._device.heartbeat()
                self._woke()
        if context.sound.playing:
            context.sound.advance(elapsed)

    def _open(self, argument: "Argument") -> None:
        context, navigator = self._context, self._context.navigator
        navigator.opening = context.errand = None
        navigator.top = Screen()
        navigator.screens.clear()
        context.coach.dismiss()
        if not self._loader.has(navigator.mode):
            self._loader.settle(navigator.features())
        mode = self._loader.load(navigator.mode)
        if argument != RESUME:
            if not self._asks_first(lambda: mode.start(context, argument)):
                mode.start(context, argument)
            return
        try:
            mode.resume(context)
        except ValueError as error:
            print("The saved game is not legal:", error)
            Progress(context.save).end()
            navigator.home()
            context.tell(words.SET_ASIDE)

    if TYPE_CHECKING:  # the app supplies these, since only it knows the features

        def _asks_first(self, start: "Callable[[], None]") -> bool:
            """Whether a question has been put up, whose answer may `start` the mode."""

        def _woke(self) -> None: ...

    def _work_ahead(self) -> bool:
        """Loading, releasing, collecting or a slice of the coach. False if none is due."""
        displays, coach = self._displays, self._context.coach
        loader = self._loader
        if self._gestures.in_press():
            return False
        if not self._settled:  # only now, so that the new screen is shown first
            loader.settle(self._context.navigator.features())
            self._settled = True
        elif coach.job:
            if coach.job.step():
                coach.job = None
                loader.collected = False
        elif loader.expects():
            quiet = displays.idle >= (_SHORT_QUIET_MS if coach.busy else _QUIET_MS)
            if not (coach.awaited or quiet and self._gestures.at_rest()):
                loader.collected = False
                return False
            if not loader.collected:
                loader.collect()  # in a turn of its own, so that a click waits less
                open_room()
                return True
            displays.glass.show_importing()
            loader.load_next()
            displays.glass_stale = not loader.expects()
        elif not coach.busy:
            if loader.collected or not self._gestures.at_rest():
                return False
            loader.collect()
            open_room()
            fill_early_gaps()
        elif coach.request and not loader.collected:
            loader.collect()  # or the search's buffers, and the next row, would lie among garbage
            open_room()
        elif coach.think():
            self._context.navigator.thought()
            loader.collected = False
            displays.redraw()
        return True
