"""The core under a desktop MicroPython whose heap is cut to a board's size."""

import atexit
import functools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from codebreaker_core.shell.loader import BUNDLES
from codebreaker_host.boards.board import READY, Board
from codebreaker_host.boards.parts import BUTTONS
from codebreaker_host.drive.bytecode import VERSIONS
from codebreaker_host.drive.firmware import board_files, files_for
from codebreaker_host.support.errors import FirmwareError, UserError

PROBES = Path(__file__).parents[1] / "probes"
# An emulated Pico holds 160 KB of this firmware and 1 KB buffers, and the same code takes 1.4
# times as much here.
HEAP_KB = round(160 * 1.4)
HOW_TO_GET = "MicroPython is not on the PATH. Get it with: conda install -c conda-forge micropython"


@functools.cache
def _drive(compiled: bool) -> "tempfile.TemporaryDirectory[str]":
    """The core as it is deployed."""
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    for name, content in (files_for(max(VERSIONS)) if compiled else board_files()).items():
        if name.endswith(".mpy"):
            content = b"M" + content[1:]  # the one byte in which CircuitPython's differ
        if name.startswith(("codebreaker_core/", f"{BUNDLES}/")):
            Path(folder.name, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder.name, name).write_bytes(content)
    return folder


def start_micropython(
    source: str, heap_kb: int = HEAP_KB, compiled: bool = False
) -> "subprocess.Popen[str]":
    program = shutil.which("micropython")
    if not program:
        raise UserError(HOW_TO_GET)
    return subprocess.Popen(
        [program, "-X", f"heapsize={heap_kb}k", "-c", source],
        cwd=PROBES,
        env=os.environ | {"MICROPYPATH": os.pathsep.join((_drive(compiled).name, str(PROBES)))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


class MicroPythonBoard(Board):
    """It has no drivers, so its displays' wires are made up from what the core drew."""

    def __init__(
        self,
        settings: bytes = b"",
        save: bytes = b"",
        heap_kb: int = HEAP_KB,
        compiled: bool = False,
    ) -> None:
        super().__init__(settings, None)
        self.heap_locked = False
        self._heap_kb = heap_kb
        self._compiled = compiled
        self._folder = tempfile.TemporaryDirectory()
        self._paths = Path(self._folder.name, "settings"), Path(self._folder.name, "save")
        self._paths[0].write_bytes(settings)
        self._paths[1].write_bytes(save.ljust(4096, b"\xff"))
        self._process: subprocess.Popen[str] | None = None
        self._now = self._started = 0.0
        self._shown = b""

    @property
    def now(self) -> float:
        return self._now

    def saved(self) -> bytes:
        return self._ask("nvm")

    def heap_used(self) -> int:
        return int.from_bytes(self._ask("heap"))

    def close(self) -> None:
        self._stop()
        self._folder.cleanup()

    def switch_on(self) -> None:
        if self._process:
            self._paths[1].write_bytes(self.saved())
        self._stop()
        paths = ", ".join(repr(str(path)) for path in self._paths)
        self._process = start_micropython(
            f"import desktop; desktop.main({paths})", self._heap_kb, self._compiled
        )
        self._started = self._now
        self._run(50)
        self.wires.serial += READY + "\n"

    def set_pin(self, gpio: int, level: bool) -> None:
        self._ask("key", [*map(self.parts.button_pin, BUTTONS)].index(gpio), not level)

    def click(self, direction: int) -> None:
        self._ask("turn", direction)

    def _run(self, milliseconds: float) -> None:
        self._now += milliseconds
        shown = self._ask("run", int(self._now - self._started), self.heap_locked)
        if shown == self._shown:
            return
        self._shown = shown
        for line in range(8):
            self.wires.oled.receive(bytes((0, 0xAF, 0xA1, 0xC8, 0xB0 | line, 0, 0x10)))
            self.wires.oled.receive(b"\x40" + shown[128 * line :][:128])
        self.wires.panel.receive(shown[8 * 128 :])

    def _ask(self, order: str, first: int = 0, second: int = 0) -> bytes:
        assert self._process and self._process.stdin and self._process.stdout
        print(order, int(first), int(second), file=self._process.stdin, flush=True)
        for line in self._process.stdout:
            if line.startswith("="):
                return bytes.fromhex(line[1:])
            self.wires.serial += line
        raise FirmwareError(self.wires.serial)

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
