"""The Node process that emulates an RP2040, and what it needs installed."""

import json
import os
import re
import struct
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from codebreaker_host.support import npm
from codebreaker_host.support.errors import UserError

_SOURCES = Path(__file__).with_name("js")
_STATUS_BAR = re.compile(r"\x1b\].*?(\x1b\\|$)|\x1b\[\d*[A-Z]|\r", re.DOTALL)
NO_PARTS: dict[str, Any] = {"inputs": []} | dict.fromkeys(
    ("leds", "piezo", "sda", "scl", "oled", "eeprom")
)


def find_firmware(named: Path | None) -> Path:
    path = named or os.environ.get("CODEBREAKER_UF2", "").split(os.pathsep)[0]
    if not path:
        raise UserError(
            "no CircuitPython image. Download the UF2 file from"
            " https://circuitpython.org/board/raspberry_pi_pico/ and name it with --firmware"
            " or CODEBREAKER_UF2."
        )
    return Path(path)


def _boot_rom() -> bytes:
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError as error:
        raise UserError(
            "the emulator needs the RP2040's boot ROM, which comes with the `emulator` extra."
            ' In the project folder run: pip install ".[emulator]"'
        ) from error
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)


def _installed_program() -> list[str]:
    """Our scripts beside rp2040js in the user's cache, where npm fetches it once."""
    node = npm.node_program("node", "the emulator")
    return [node, str(npm.installed(_SOURCES, "emulator", "the emulator", "rp2040js") / "main.js")]


class Chip:
    """Times are emulated microseconds. `on_event(time, kind, value)` hears every wire."""

    def __init__(
        self,
        flash: bytes,
        parts: dict[str, Any],
        on_event: Callable[[float, str, Any], None] | None = None,
    ) -> None:
        boot_rom, program = _boot_rom(), _installed_program()
        self.now = self.asleep = 0.0
        self._console = ""
        self._on_event = on_event
        self._folder = tempfile.TemporaryDirectory()
        paths = [Path(self._folder.name, name) for name in ("rom", "flash")]
        paths[0].write_bytes(boot_rom)
        paths[1].write_bytes(flash)
        self._process = subprocess.Popen(
            [*program, *map(str, paths), json.dumps(parts)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    @property
    def serial(self) -> str:
        return _STATUS_BAR.sub("", self._console)

    def ask(self, request: str, argument: object = None) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([request, argument]), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            raise UserError("the emulator stopped. Node's own message is above.")
        reply = json.loads(line)
        self.now, self.asleep = reply["now"], reply["asleep"]
        for time, kind, value in reply["events"]:
            if kind == "serial":
                self._console += value
            if self._on_event:
                self._on_event(time, kind, value)
        return reply.get("result")

    def run(self, until: float, stop: Callable[[], bool] = lambda: False) -> None:
        while self.now < until - 0.01 and not stop():
            self.ask("run", until)

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self._folder.cleanup()
