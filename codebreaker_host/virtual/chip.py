"""The virtual microcontroller's clock and pins. The firmware runs on a thread that takes turns."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from codebreaker_host.support.errors import FirmwareError
from codebreaker_host.wires import Wires

_HANG_SECONDS = 60


class PowerCut(BaseException):
    """Like the others here, it is no Exception, so that the firmware cannot catch it."""


class Restart(BaseException):
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Crash(BaseException):
    """CircuitPython resets into safe mode. `reason` is a name in `supervisor.SafeModeReason`."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class DeepSleep(BaseException):
    def __init__(self, pins: list[int]) -> None:
        self.pins = pins


class Chip:
    """Times are microseconds. Only waiting, the wires and reading the clock take any."""

    def __init__(self, wires: Wires) -> None:
        self._wires = wires
        self.now = self.started = self._until = 0.0
        self.powered = self.interrupted = False
        self.watchdog_due: float | None = None
        self.shortest_nap = 0.0  # raised, idle time passes in jumps
        self.low_pins: set[int] = set()
        self.claimed: set[int] = set()
        self.kept_by_a_display: set[int] = set()  # claimed until `release_displays`
        self.driven: dict[int, bool] = {}  # the outputs. Any other pin floats
        self.vsys = 4.7  # volts
        self.scratch = bytearray(4)  # a register of the watchdog, which only a power cut clears
        self.scratch_allowed = True  # by `memorymap`
        self.autoreload = True
        self.typed: deque[int] = deque()  # at the console, and not yet read
        self.interruptible = self.in_repl = False
        self.reset_reports_releases = False  # `Keys.reset` on CircuitPython 9.1.0 to 9.2.0
        self.pending: BaseException | None = None  # befalls the firmware when it next takes time
        self.before_edge: list[Callable[[], None]] = []
        self.after_edge: list[Callable[[], None]] = []
        self.receive: Callable[[bytes], None] = lambda data: None  # until a UART is opened
        self._thread: threading.Thread | None = None
        self._firmwares_turn, self._hosts_turn = threading.Semaphore(0), threading.Semaphore(0)

    def start(self, program: Callable[[], None]) -> None:
        def run() -> None:
            try:
                self._pause()
                program()
            except PowerCut:
                pass
            finally:
                self.powered = False
                self._hosts_turn.release()

        self.powered = True
        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()
        self._hosts_turn.acquire()

    def stop(self) -> None:
        if self.powered:
            self.powered = False
            self._resume()

    def run(self, duration: float) -> None:
        self._until = self.now + duration
        if self.powered:
            self._resume()
        self.now = self._until

    def set_pin(self, gpio: int, level: bool) -> None:
        for notify in self.before_edge:
            notify()
        (self.low_pins.discard if level else self.low_pins.add)(gpio)
        for notify in self.after_edge:
            notify()

    def release_pins(self) -> None:
        """As when one program has ended, and before the next."""
        self.claimed, self.before_edge, self.after_edge = set(), [], []
        self.driven, self.watchdog_due = {}, None

    def claim(self, gpio: int) -> None:
        if gpio in self.claimed | self.kept_by_a_display:
            raise ValueError(f"GP{gpio} in use")
        self.claimed.add(gpio)

    def spend(self, duration: float) -> None:
        if not self.powered:
            raise PowerCut
        end = self.now + duration
        bitten = self.watchdog_due is not None and end > self.watchdog_due
        if bitten and self.watchdog_due is not None:
            end = self.watchdog_due
        while end > self._until:
            self.now = self._until
            self._pause()
        self.now = end
        if bitten:
            self.watchdog_due = None
            raise Restart("WATCHDOG")
        if self.pending:
            pending, self.pending = self.pending, None
            raise pending
        if self.interrupted:
            self.interrupted = False
            raise KeyboardInterrupt

    def nap(self, duration: float) -> None:
        jump = min(self.shortest_nap, self._until - self.now) - duration
        if jump > 0:
            duration += jump
            if self.watchdog_due is not None:
                self.watchdog_due += jump
        self.spend(duration)

    def send(self, wire: str, value: Any, duration: float) -> None:
        self.spend(duration)
        self._wires.carry(self.now, wire, value)

    def ticks_ms(self) -> int:
        """As on a board, it first wraps 65 s after power-on."""
        return (int(self.now - self.started) // 1000 - 65_536) % (1 << 29)

    def _pause(self) -> None:
        self._hosts_turn.release()
        self._firmwares_turn.acquire()
        if not self.powered:
            raise PowerCut

    def _resume(self) -> None:
        self._firmwares_turn.release()
        seen = -1.0
        while not self._hosts_turn.acquire(timeout=_HANG_SECONDS):
            if seen == self.now:
                self.powered = False
                raise FirmwareError("the firmware hangs without reading the clock")
            seen = self.now
