"""A toy on the end of a cable: stopped, questioned, and started again."""

import ast
import re
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from codebreaker_core.config import MAX_BYTES, parse_config
from codebreaker_core.config.defaults import Config
from codebreaker_host.boards.board import READY
from codebreaker_host.boards.pinouts import fit
from codebreaker_host.support.errors import UserError

from . import console
from .console import BoardError, Console, LinkLost, find_port

SETTINGS_FILES = ("settings.toml", "settings.sample.toml")  # the first that is not empty counts
_PIECE = 2048  # bytes to an answer, so that the board needs little heap
_LARGEST_FILE = 65536
_ENDED = re.compile(
    r"Code done running|Running in safe mode|^Traceback.*?\n\S[^\n]*\n", re.M | re.S
)

# Runs code.py as far as its first screen. It is sent alone, since `on_board.py` would take heap.
_MEASURE_HEAP = f"""
import builtins, gc
say = print
def stop_when_ready(*words, **options):
    if words == ({READY!r},):
        gc.collect()
        say("free:", gc.mem_free())
        raise KeyboardInterrupt
builtins.print = stop_when_ready
try:
    exec(open("/code.py", "rb").read(), {{"__name__": "__main__"}})
except KeyboardInterrupt:
    pass
builtins.print = say
"""


class Toy:
    """Within a `with` block the toy's program is stopped. It is started again at the end."""

    def __init__(self, port: str | None) -> None:
        self._console = Console(port or find_port())
        self.port = self._console.port
        self._stopped = False

    def __enter__(self) -> Self:
        try:
            self._stop()
            if self._console.run("import sys; print(sys.implementation.name)") != "circuitpython\n":
                raise UserError(f"the board on {self.port} does not have CircuitPython.")
            self._console.run(Path(__file__).with_name("on_board.py").read_text("utf-8"))
            self.ask("stop_watchdog")
            self.version, self.board_id, self.chip, safe_mode, self.reset = self.ask("identity")
            self.safe_mode = "" if safe_mode == "NONE" else safe_mode
        except BaseException as error:
            self.__exit__(type(error))
            raise
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with suppress(LinkLost):
            if self._stopped and failure is not LinkLost:
                self._console.stop_program()  # a question may have been left half asked
                self._console.start_program()
        self._console.close()

    def ask(self, function: str, *arguments: object) -> Any:
        """Call a function of `on_board.py`."""
        answer = self._console.run(f"print(repr({function}(*{arguments!r})))")
        try:
            return ast.literal_eval(answer.strip().rpartition("\n")[2])
        except (SyntaxError, ValueError):
            raise self._garbled() from None

    def read(self, function: str, size: int, *arguments: object) -> bytes:
        """Up to `size` bytes, through one of the functions there that read a piece."""
        content = b""
        for start in range(0, size, _PIECE):
            digits, check = self.ask(function, start, min(_PIECE, size - start), *arguments)
            if zlib.crc32(digits) != check:
                raise self._garbled()
            content += bytes.fromhex(digits.decode())
            if len(content) < start + _PIECE:
                break
        return content

    def file(self, path: str, size: int = _LARGEST_FILE) -> bytes:
        """Empty if the drive has no such file."""
        return self.read("read_file", size, "/" + path)

    @cached_property
    def config(self) -> Config:
        """The settings as this toy understands them."""
        texts = (self.file(name, MAX_BYTES + 1) for name in SETTINGS_FILES)
        return fit(parse_config(next(filter(None, texts), b"")), self.board_id, self.chip)

    def bus_pins(self) -> tuple[int | str | None, int | str | None]:
        return self.config.pins["SCL"], self.config.pins["SDA"]

    def scan(self) -> list[int] | None:
        """The addresses that answer on I2C, or None if nothing powered is on its wires."""
        return None if None in self.bus_pins() else self.ask("scan", *self.bus_pins())

    def start(self) -> str:
        """What the toy prints until it is ready, or has failed. It takes no more questions."""
        self._console.start_program()
        self._stopped = False
        return self._console.printed(
            lambda text: READY in text or bool(_ENDED.search(text)), console.PATIENCE
        )

    def listen(self, seconds: float) -> str:
        """All that it has printed since `start`. A fault ends the wait."""
        return self._console.printed(lambda text: bool(_ENDED.search(text)), seconds)

    def free_heap(self) -> int | None:
        """At the toy's first screen. Only for one that is known to get that far."""
        self._stop()
        try:
            figure = re.search(r"free: (\d+)", self._console.run(_MEASURE_HEAP))
        except BoardError:
            return None
        return int(figure[1]) if figure else None

    def _stop(self) -> None:
        self._console.stop_program()
        self._stopped = True

    def _garbled(self) -> UserError:
        return UserError(f"an answer from {self.port} was garbled. Try again, or another cable.")
