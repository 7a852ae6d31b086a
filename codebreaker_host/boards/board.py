"""What a person can do to a simulated board, and see on it. Times are in milliseconds."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Self

from codebreaker_core.config import parse_config
from codebreaker_core.shell.gestures import DOUBLE_MS
from codebreaker_host.boards.parts import Parts
from codebreaker_host.support.errors import FirmwareError, UserError
from codebreaker_host.wires import Wires
from codebreaker_host.wires.notices import held_up

READY = "Codebreaker is ready"
_QUADRATURE = ((True, True), (False, True), (False, False), (True, False))
_CLICK_MS = 25
_STEP_MS = 1
_HOLD_MS = 600
_DELIBERATE_MS = DOUBLE_MS + 30  # the keys are scanned every 20 ms
_TURNS = ("previous", "next")


class Board(ABC):
    def __init__(self, settings: bytes, parts: Parts | None) -> None:
        self.parts = parts or Parts.described_by(parse_config(settings))
        self.wires = Wires(self.parts)
        self.fail_on_traceback = True
        # Hears of each gesture as it begins, and in how long it should act, if that is known.
        self.on_gesture: Callable[[str, float | None], None] = lambda name, acts_in: None
        # A cable to another board takes this over, so that time passes on both.
        self.pass_time: Callable[[float], None] = self.run_alone
        self.pushing = False  # during a press or a hold
        self._phase = self._serial_checked = 0
        self._released = "", 0.0  # the last button, if the knob has not turned since, and when

    @property
    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def saved(self) -> bytes:
        """The board's `nvm`."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def switch_on(self) -> None:
        """Cut the power if it is on, and restore it."""

    @abstractmethod
    def set_pin(self, gpio: int, level: bool) -> None: ...

    @abstractmethod
    def _run(self, milliseconds: float) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def power_cycle(self) -> None:
        """Also the first power-on. Returns once the toy is ready for input."""
        seen = len(self.wires.serial)
        self.switch_on()
        self.wait_for(lambda: READY in self.wires.serial[seen:], 10_000, "start")

    def receive(self, data: bytes) -> None:
        """These bytes arrive on the link's RX pin."""
        raise UserError("this kind of board has no UART")

    def wait(self, milliseconds: float) -> None:
        self.pass_time(milliseconds)

    def run_alone(self, milliseconds: float) -> None:
        self._run(milliseconds)
        start = self.wires.serial.find("Traceback", self._serial_checked)
        self._serial_checked = max(len(self.wires.serial) - len("Traceback") + 1, 0)
        if start >= 0 and self.fail_on_traceback:
            self._run(200)  # the rest of it
            self._serial_checked = len(self.wires.serial)
            raise FirmwareError(self.wires.serial[start:].strip())

    def wait_for(self, done: Callable[[], bool], limit: float, action: str) -> None:
        deadline = self.now + limit
        while not done():
            if self.now > deadline:
                shown = "\n".join([*self.wires.oled.text(), self.wires.serial[-1000:]])
                raise FirmwareError(f"the toy did not {action} in {limit / 1000:g} s:\n{shown}")
            self.wait(20)

    def wait_while_loading(self) -> None:
        self.wait_for(lambda: not held_up(self.wires.oled.text()), 10_000, "finish loading")

    def set_button(self, name: str, down: bool) -> None:
        gpio = self.parts.button_pin(name)
        if gpio is None:
            raise UserError(f"this board has no {name} button")
        self.set_pin(gpio, not down)
        if not down:
            self._released = ("" if name in _TURNS else name.replace("knob", "place")), self.now

    def hold(self, name: str, milliseconds: float) -> None:
        """It is deliberate, so it waits until the toy would not take it for a double press."""
        button, released = self._released
        if button == name.replace("knob", "place") and self.now - released < _DELIBERATE_MS:
            self.wait(released + _DELIBERATE_MS - self.now)
        self._push(name, milliseconds)

    def _push(self, name: str, milliseconds: float) -> None:
        self.on_gesture(name, min(milliseconds, _HOLD_MS))
        self.set_button(name, True)
        self.pushing = True
        self.wait(milliseconds)
        self.pushing = False
        self.set_button(name, False)
        self.wait(50)

    def press(self, name: str) -> None:
        self.hold(name, 50)

    def double_press(self, name: str) -> None:
        """Twice, 130 ms apart, as an eager finger does."""
        self.press(name)
        self.wait(30)
        self._push(name, 50)

    def click(self, direction: int) -> None:
        """One click of the knob, which ends with its last edge."""
        self._released = "", self.now
        pins = self.parts.pins["KNOB_A"], self.parts.pins["KNOB_B"]
        for _ in range(self.parts.knob_steps):
            self.wait(_STEP_MS)
            self._phase += -direction if self.parts.knob_reversed else direction
            for gpio, level in zip(pins, _QUADRATURE[self._phase % 4], strict=True):
                if gpio is not None:
                    self.set_pin(gpio, level)

    def turn(self, clicks: int) -> None:
        """Forty clicks a second. A board with no knob gets presses of its two buttons."""
        for _ in range(abs(clicks)):
            if self.parts.pins["NEXT"] is not None:
                self.press("next" if clicks > 0 else "previous")
            else:
                self.on_gesture("turn", None)
                self.click(1 if clicks > 0 else -1)
                self.wait(_CLICK_MS - _STEP_MS * self.parts.knob_steps)

    def snapshot(self) -> dict[str, Any]:
        wires = self.wires
        return {
            "oled": wires.oled.text(),
            "grid": [["#" + bytes(led).hex() for led in row] for row in wires.panel.colours()],
            "highlighted": wires.oled.highlights(),
            "hertz": wires.hertz,
            "led_milliamps": round(wires.panel.milliamps()),
            "serial": wires.serial.splitlines(),
        }
