"""The one loop. Each turn takes a gesture, then sends the LEDs, then one line of the OLED."""

from .coach import Coach
from .compat import TYPE_CHECKING, const, forget
from .idling import Idling
from .modes import Loader
from .saves.layout import BRIGHTNESS, SOUND, THEME
from .ui import sound
from .ui.gestures import CLOCK_MASK, PROGRESS_CELLS, Gestures
from .ui.lights import Lights
from .ui.screen import Screen
from .ui.text import COLUMNS, HELP, Text
from .words import common as words

if TYPE_CHECKING:
    from typing import Any

    from .config.defaults import Config
    from .device import Device
    from .saves.save import Save
    from .solver.workspace import Workspace

_NOTICE_MS = const(3000)
# Code that will be needed loads in a pause this long, or a shorter one if a count is waiting.
_QUIET_MS = const(500)
_SHORT_QUIET_MS = const(150)
_IDLE_WRAP_MS = const(36_000_000)  # keeps `idle` a small int through a week of nobody


class App:
    def __init__(self, config: "Config", device: "Device", workspace: "Workspace") -> None:
        self.config = config
        self.device = device
        self.loader = Loader()
        startup = self.loader.load("startup")
        self.file_fingerprint: bytes = startup.guide.fingerprint(config)
        self.save: "Save" = startup.open_save(config, device)
        self.options = self.save.options()
        self.lights = Lights(config, device.pixels)
        self.text = Text(device.oled)
        self.sound = sound.Sound(device)
        self.coach = Coach(workspace)
        self.gestures = Gestures(self, device.controls)
        self.idling = Idling(self)
        self.screen = Screen(self)
        self.notice: "bytes | None" = None  # stands in for the help line until the next input
        self.ripple = -1  # the slot that a placing animation spreads from
        self.idle = self._frame = 0  # ms since the last input
        self.parent: "tuple[Any, ...]" = ()  # what `leave` opens
        self.grid_stale = self.text_stale = self._sending = True
        self._opening: "tuple[str, tuple[Any, ...], bool] | None" = None
        self.apply_options()
        self.save.before_erase = lambda: self._announce(words.SAVING)
        startup.start(self)
        forget(startup.__name__, startup.guide.__name__)
        self.clock = device.heartbeat()

    def run(self) -> None:
        while self._sending:
            self.step()
        print("Codebreaker is ready")
        while True:
            self.step()

    def step(self) -> None:
        now = self.device.heartbeat()
        elapsed = (now - self.clock) & CLOCK_MASK
        self.clock = now
        self.idle += elapsed
        self.gestures.poll(now)
        self._advance(elapsed)
        while self._opening:
            self._switch_mode()
        if self.grid_stale:
            self._draw_grid()
        elif self.text_stale:
            self._draw_text()
        elif self._sending:
            self._sending = self.text.send_next()
        elif not self._think():
            self.device.nap()

    def touch(self) -> None:
        """There has been a gesture."""
        self.idle = self._frame = 0
        self.notice = None
        self.ripple = -1
        self.grid_stale = self.text_stale = True
        self.idling.wake()

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.grid_stale = self.text_stale = True
        self.loader.collected = False

    def refuse(self, reason: bytes) -> None:
        self.notice = reason
        self.sound.play(sound.REFUSED)

    def open(self, mode: str, *arguments: "Any") -> None:
        """Leave for another mode, once the screen that asks has returned and can be freed."""
        self._opening = mode, arguments, True

    def visit(self, mode: str, *arguments: "Any") -> None:
        """Like `open`, but the present mode stays loaded, to come back to."""
        self._opening = mode, arguments, False

    def leave(self) -> None:
        if self.parent:
            self.open(*self.parent)
        else:
            self.home()

    def home(self) -> None:
        self.parent = ()
        self.open("kiosk" if self.config.kiosk else "title")

    def load(self, mode: str) -> "Any":
        if not self.loader.has(mode):
            self._announce(words.LOADING)
        return self.loader.load(mode)

    def apply_options(self) -> None:
        options = self.options
        self.lights.configure(options[THEME], 0 if self.idling.dimmed else options[BRIGHTNESS])
        self.sound.enabled = bool(options[SOUND])
        self.grid_stale = True

    def keep_options(self) -> None:
        self.save.write(0, self.options)
        self.save.commit()

    def _switch_mode(self) -> None:
        assert self._opening
        mode, arguments, alone = self._opening
        self._opening = None
        self.coach.cancel()
        if alone and not self.loader.has(mode):
            self._announce(words.LOADING)
            self.screen = Screen(self)
            self.loader.release()
        self.load(mode).start(self, *arguments)

    def _announce(self, notice: bytes) -> None:
        """Say it now, since the loop is about to be held up."""
        self.device.tone(0)
        self.text.line(HELP, notice)
        self.text.send(HELP)
        self.text_stale = True

    def _advance(self, elapsed: int) -> None:
        screen = self.screen
        screen.tick(elapsed)
        if screen.frame_ms and self.idle // screen.frame_ms != self._frame:
            self._frame = self.idle // screen.frame_ms
            self.grid_stale = True
        if self.idle // 1000 != self.idling.second:
            if self.idle > 2 * _IDLE_WRAP_MS:
                self.idle -= _IDLE_WRAP_MS
            if self.notice and self.idle >= _NOTICE_MS:
                self.notice = None
                self.text_stale = True
            self.idling.next_second(self.idle // 1000)
        if self.sound.playing:
            self.sound.advance(elapsed)

    def _draw_grid(self) -> None:
        self.grid_stale = False
        self.lights.grid.clear()
        if self.idling.signalling:
            self.idling.draw_signal()
        else:
            self.screen.draw_grid(self.lights.grid)
        self.lights.send()

    def _draw_text(self) -> None:
        self.text_stale = False
        text = self.text
        text.clear()
        self.screen.draw_text(text)
        gestures = self.gestures
        if gestures.hold_label:
            text.line(HELP, gestures.hold_label)
            for cell in range(PROGRESS_CELLS):
                lit = cell <= gestures.progress
                text.lines[HELP][COLUMNS - PROGRESS_CELLS + cell] = 127 if lit else 5
        elif self.idling.countdown:
            self.idling.draw_warning(text)
        elif self.notice:
            text.line(HELP, self.notice)
        self._sending = True

    def _think(self) -> bool:
        coach = self.coach
        if self.loader.expected:
            quiet = self.idle >= (_SHORT_QUIET_MS if coach.busy else _QUIET_MS)
            if not (coach.awaited or quiet and self.gestures.at_rest()):
                self.loader.collected = False
                return False
            if not self.loader.collected:
                self.loader.collect()  # in a turn of its own, so that a click waits less
                return True
            self.text.put(HELP, COLUMNS - 1, b"\1")  # the notice that code is loading
            self.text.send(HELP)
            self.loader.load_next()
            self.text_stale = not self.loader.expected
        elif not coach.busy:
            if self.loader.collected or not self.gestures.at_rest():
                return False
            self.loader.collect()
        elif coach.think():
            self.screen.thought()
            self.loader.collected = False
            self.grid_stale = self.text_stale = True
        return True
