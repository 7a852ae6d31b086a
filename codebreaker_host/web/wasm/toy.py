"""What the page's JavaScript calls. Only text crosses over: JSON, and bytes as hex."""

import json
import os

from codebreaker_core.compat import TYPE_CHECKING
from codebreaker_core.config.defaults import Config
from codebreaker_core.direct import DirectApp
from codebreaker_core.direct.letters import as_link
from codebreaker_core.direct.wording import translate
from codebreaker_core.languages import CODES
from codebreaker_core.saves.layout import BANK
from codebreaker_core.shell.gestures import CLOCK_MASK
from codebreaker_core.solver.workspace import Workspace

from .device import Device
from .inspecting import inspect

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_CONTACT_MS = 25  # a key can go down and up in no time, and the core would take that for a bounce
_STEPS_AT_ONCE = 32  # enough to draw a whole screen, and few enough to hold no frame up


class Toy:
    def __init__(self, settings: "dict[str, Any]", noise: "Callable[[int], str]") -> None:
        # This MicroPython has no source of random bytes, so the browser's is lent to it.
        os.urandom = lambda count: bytes.fromhex(noise(count))
        self._settings = settings

    def prefer(self, language: str) -> None:
        """It stands for the language of settings.toml, so a choice on the toy comes first."""
        self._settings["language"] = CODES.index(language)

    def inspect(self, save: str) -> str:
        return json.dumps(inspect(save))

    def switch_on(self, width: int, height: int, save: str, after_fault: bool) -> None:
        config = Config()
        for name, value in self._settings.items():
            setattr(config, name, value)
        config.grid = width, height
        config.current_ma = max(config.current_ma, Config.current_ma)  # enough for any grid
        # These differ from a real toy's, so that its set-up guide's answers are not used here.
        config.colour_order, config.knob_steps = "RGB", 1
        self._save = bytearray(bytes.fromhex(save) or b"\xff" * BANK)
        self._device = Device(width * height, self._save, after_fault)
        self._app = DirectApp(config, self._device, Workspace())
        self._told: dict[str, Any] = {"save": bytes(self._save)}
        self._last_scene: dict[str, Any] | None = None
        self._since_key = 0
        self._app.step()

    def advance(self, elapsed: int, order: str) -> str:
        """Let some time pass, obey an order, and work for a moment. Returns what has changed."""
        device = self._device
        self._pass(elapsed)
        answer = self._obey(*json.loads(order)) if order else None
        device.napped = False
        for _ in range(_STEPS_AT_ONCE):
            if not (device.napped or device.asleep):
                self._app.step()
        news = self._news()
        news["answer"] = answer
        if device.letter:
            news["letter"], device.letter = as_link(device.letter), b""
        news["busy"] = not device.napped
        return json.dumps(news)

    def _pass(self, milliseconds: int) -> None:
        self._device.now = (self._device.now + milliseconds) & CLOCK_MASK
        self._since_key = min(self._since_key + milliseconds, _CONTACT_MS)

    def _obey(self, name: str, *values: "Any") -> object:
        device, app = self._device, self._app
        if name == "wake":
            device.asleep = False
        elif name == "put away":
            app.put_away()
        elif name == "link":
            return app.links.follow(*values)
        elif name == "restore":
            app.results.restore(*values)
        elif name == "turn":
            device.controls.turned += values[0]
        elif name == "key":
            self._pass(_CONTACT_MS - self._since_key)
            self._since_key = 0
            device.controls.change(values[0], values[1], device.now)
        else:
            app.touch.obey(device.now, name, *values)
        return None

    def _scene(self) -> "dict[str, Any] | None":
        """A toy that falls asleep on a secret, or on one side of a duel, shows nothing."""
        scene = self._app.scene()
        secret = scene and (scene["private"] or len(scene["boards"]) > 1)
        return None if secret and self._device.asleep else scene

    def _news(self) -> "dict[str, Any]":
        device, language = self._device, self._app.language()
        if language != self._told.get("language"):
            with open(__file__.replace("toy.py", language + ".json")) as file:
                translate(*json.load(file))
        state: dict[str, Any] = {
            "language": language,
            "leds": device.pixels.shown,
            "peak": self._app.brightest(),
            "glass": device.oled.pages,
            "dimmed": device.oled.dimmed,
            "hertz": device.hertz,
            "asleep": device.asleep,
            "restarting": device.restarting,
            "save": self._save,
        }
        scene = self._scene()
        if scene is not self._last_scene:  # most turns draw nothing, and these are dear to compare
            self._last_scene = state["scene"] = scene
            state["result"] = self._app.results.latest()
            state["memento"] = self._app.results.memento()
            state["link"] = self._app.links.current()
            state["keeper"] = self._app.keeper_is_in()
        news = {}
        for name, value in state.items():
            if name not in self._told or value != self._told[name]:
                raw = isinstance(value, bytearray)
                self._told[name] = bytes(value) if raw else value
                news[name] = value.hex() if raw else value
        return news
