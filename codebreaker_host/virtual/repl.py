"""CircuitPython's console once code.py has ended: "press any key", and the raw REPL."""

import traceback
from collections.abc import Callable

from .chip import Chip
from .interpreter import Interpreter

_RAW, _FRIENDLY, INTERRUPT, _END = 1, 2, 3, 4


class Repl:
    """The friendly REPL only leads to the raw one, and runs nothing."""

    def __init__(self, chip: Chip, fresh_interpreter: Callable[[], Interpreter]) -> None:
        self._chip = chip
        self._fresh_interpreter = fresh_interpreter

    def run(self) -> None:
        """Returns when Ctrl-D asks for code.py again."""
        key = self._key()  # any key
        self._chip.in_repl = True
        while key != _END:
            self._say("\n>>> ")
            key = self._key()
            if key == _RAW:
                self._run_raw()
        self._say("soft reboot\n")

    def _run_raw(self) -> None:
        interpreter, source, key = self._fresh_interpreter(), bytearray(), _RAW
        while key != _FRIENDLY:
            if key == _RAW:
                self._say("raw REPL; CTRL-B to exit\n>")
            elif key == _END:
                self._execute(interpreter, bytes(source))
            source = bytearray() if key <= _END else source + bytes((key,))
            key = self._key()

    def _execute(self, interpreter: Interpreter, source: bytes) -> None:
        self._say("OK")
        failure = ""
        self._chip.interruptible = True
        try:
            interpreter.run_typed(source)
        except (Exception, KeyboardInterrupt) as error:
            failure = "".join(traceback.format_exception(error))
        self._chip.interruptible = False
        self._say(f"\x04{failure}\x04>")

    def _key(self) -> int:
        while not self._chip.typed:
            self._chip.nap(20_000)
        return self._chip.typed.popleft()

    def _say(self, text: str) -> None:
        self._chip.send("serial", text, 0)
