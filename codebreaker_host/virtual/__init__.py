"""The virtual board: the unchanged code.py and the published drivers, above stand-ins for pins."""

import os
import traceback
from collections.abc import Callable

from codebreaker_host.boards.board import Board
from codebreaker_host.boards.cable import link as link
from codebreaker_host.boards.parts import Parts
from codebreaker_host.drive.firmware import lean_files, safemode_file

from .builtin_modules import builtin_modules
from .chip import Chip, Crash, DeepSleep, Restart
from .interpreter import Interpreter
from .memory import Eeprom, Nvm
from .outputs import Bus
from .repl import INTERRUPT, Repl

_BOOT_US = 100_000


class VirtualBoard(Board):
    """`noise` is the chip's source of random bytes. `drive` holds the files of CIRCUITPY."""

    interpreter_class = Interpreter

    def __init__(
        self,
        settings: bytes = b"",
        save: bytes = b"",
        parts: Parts | None = None,
        noise: Callable[[int], bytes] = os.urandom,
    ) -> None:
        super().__init__(settings, parts)
        self.drive = lean_files() | safemode_file() | {"settings.toml": settings}
        self.chip = Chip(self.wires)
        self.chip.reset_reports_releases = (9, 1, 0) <= self.parts.circuitpython <= (9, 2, 0)
        self.nvm = Nvm(self.chip, 4096, save[:4096])
        self.bus = Bus(self.parts, Eeprom(self.chip, 8192, save[4096:]))
        self._noise = noise
        self.extra_modules: dict[str, object] = {}  # built in, for a code.py of one's own

    @property
    def now(self) -> float:
        return self.chip.now / 1000

    def saved(self) -> bytes:
        """The board's `nvm`, then the memory chip if it has one."""
        return bytes(self.nvm.data + (self.bus.eeprom.data if self.parts.eeprom else b""))

    def close(self) -> None:
        self.chip.stop()

    def switch_on(self) -> None:
        self.chip.stop()
        self.wires.power_off()
        self.chip.scratch[:] = bytes(4)
        self.chip.pending = None
        self.chip.start(self._supervise)

    def set_vsys(self, volts: float) -> None:
        self.chip.vsys = volts

    def output(self, gpio: int) -> bool | None:
        """The level that a pin drives, or None if it floats."""
        return self.chip.driven.get(gpio)

    def crash(self, reason: str = "HARD_FAULT") -> None:
        """Reset into safe mode, for a reason that `supervisor.SafeModeReason` names."""
        self.chip.pending = Crash(reason)

    def write_to_drive(self, name: str, content: bytes) -> None:
        """As a computer does."""
        self.drive[name] = content
        if self.chip.autoreload and not self.chip.in_repl:
            self.chip.pending = Restart("AUTO_RELOAD")

    def type(self, keys: bytes) -> None:
        """At the serial console."""
        if INTERRUPT in keys and self.chip.interruptible:
            self.chip.typed.clear()
            self.chip.interrupted = True
        else:
            self.chip.typed.extend(keys)

    def set_pin(self, gpio: int, level: bool) -> None:
        self.chip.set_pin(gpio, level)

    def receive(self, data: bytes) -> None:
        self.chip.receive(data)

    def _run(self, milliseconds: float) -> None:
        self.chip.run(milliseconds * 1000)

    def _listdir(self, folder: str) -> list[str]:
        start = folder.strip("/") + "/"
        inside = (name.removeprefix(start) for name in self.drive if name.startswith(start))
        return sorted({name.partition("/")[0] for name in inside})

    def _supervise(self) -> None:
        """What CircuitPython does around code.py."""
        chip = self.chip
        reason, in_safe_mode = "POWER_ON", False
        while True:
            chip.release_pins()
            chip.interruptible = chip.in_repl = False
            if not reason.endswith("RELOAD"):
                chip.started, chip.autoreload = chip.now, True
            try:
                chip.send("tone", 0, _BOOT_US)
                self._run_code(reason, in_safe_mode)
                reason = "REPL_RELOAD"
            except Crash as crash:
                reason, in_safe_mode = crash.reason, True
            except Restart as restart:
                reason, in_safe_mode = restart.reason, False
            except DeepSleep as sleep:
                chip.driven = {}
                while not chip.low_pins.intersection(sleep.pins):
                    chip.nap(10_000)
                reason = "DEEP_SLEEP_ALARM"

    def _run_code(self, reason: str, in_safe_mode: bool) -> None:
        """And then the REPL. Returns when that asks for code.py again."""

        def console(text: str) -> None:
            self.chip.send("serial", text, 0)

        def interpreter(drive: dict[str, bytes]) -> Interpreter:
            chip.release_pins()
            modules = builtin_modules(chip, self.parts, self.nvm, self.bus, self._noise, reason)
            modules["os"].listdir = self._listdir
            return self.interpreter_class(drive, modules | self.extra_modules, console)

        chip, drive = self.chip, self.drive
        if in_safe_mode:
            drive = drive | {"code.py": b"" if reason == "USER" else drive.get("safemode.py", b"")}
        chip.interruptible = True
        try:
            interpreter(drive).run()
        except (Exception, KeyboardInterrupt) as error:
            console("".join(traceback.format_exception(error)))
        chip.interruptible = chip.interrupted = False
        while True:
            console("Running in safe mode!\n" if in_safe_mode else "Code done running.\n")
            Repl(chip, lambda: interpreter(self.drive)).run()
            if not in_safe_mode:
                return
