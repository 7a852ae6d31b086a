"""A board's serial console, and CircuitPython's raw REPL behind it."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress

import serial
from adafruit_board_toolkit.circuitpython_serial import repl_comports

from codebreaker_host.support.errors import UserError

PATIENCE = 15.0  # seconds, for any one answer. It is longer than the watchdog's
_KNOCK_SECONDS = 0.2
_BAUD = 115200  # USB ignores it, but 1200 would send the board to its boot loader
_MOST_BYTES = 1 << 20  # of one answer. The longest real one has 30 KB

_RAW, _FRIENDLY, _INTERRUPT, _END = b"\x01", b"\x02", b"\x03", b"\x04"
_RAW_BANNER = b"raw REPL; CTRL-B to exit"
_DECORATION = re.compile(r"\x1b\].*?(\x1b\\|$)|\x1b\[\d*[A-Z]|\r", re.DOTALL)


class LinkLost(UserError):
    """The cable was pulled, or the board reset or fell silent."""


class BoardError(UserError):
    """A program that was sent to the board raised."""


def find_port() -> str:
    """Ports are told by the name that USB gives them, so no other device's is ever opened."""
    ports = sorted(port.device for port in repl_comports())
    if len(ports) > 1:
        raise UserError(f"there are several boards. Name one with --port: {', '.join(ports)}")
    if not ports:
        raise UserError(
            "no CircuitPython board was found on a serial port. Plug the toy in with a cable that"
            " carries data, or name its port with --port."
        )
    return ports[0]


class Console:
    def __init__(self, port: str) -> None:
        self.port = port
        self._heard = b""
        try:
            self._serial = serial.Serial(
                port, _BAUD, timeout=0.05, write_timeout=PATIENCE, exclusive=True
            )
        except (OSError, ValueError) as error:
            # pyserial's own words repeat the port's name and the error's number.
            cause = (
                os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
            )
            raise UserError(
                f"cannot open the port {port}: {cause}. Check its name, and close any editor or"
                " terminal that uses it. On Linux you must be in its group, often `dialout`."
            ) from error

    def close(self) -> None:
        with suppress(OSError):
            self._serial.close()

    def stop_program(self) -> None:
        """Reach the raw REPL from a running program, a finished one or either REPL."""
        deadline = time.monotonic() + PATIENCE
        self._heard = b""
        while _RAW_BANNER not in self._heard:
            if time.monotonic() > deadline:
                raise LinkLost(
                    f"{self.port} does not answer as CircuitPython does. Check that it is the"
                    " toy's port, or unplug the toy and plug it in again."
                )
            # Ctrl-C drops what was typed with it, and a finished program's prompt eats one key.
            for keys in (_INTERRUPT, _RAW + _RAW):
                self._send(keys)
                self._listen(lambda: _RAW_BANNER in self._heard, _KNOCK_SECONDS)
        self._send(b"print(6 * 7)" + _END)  # each knock may still be answered, so find their end
        self._read_past(b"OK42\r\n" + _END + _END + b">")

    def run(self, source: str) -> str:
        """What the program printed."""
        self._send(source.encode() + _END)
        self._read_past(b"OK")
        printed, error = self._read_past(_END), self._read_past(_END)
        self._read_past(b">")
        if error.strip():
            raise BoardError(f"the board said: {_text(error).strip().splitlines()[-1]}")
        return _text(printed)

    def start_program(self) -> None:
        self._send(_FRIENDLY)
        self._read_past(b">>> ")
        self._send(_END)
        self._read_past(b"soft reboot")

    def printed(self, enough: Callable[[str], bool], seconds: float) -> str:
        """All that the program has printed, once that is `enough` or the time is up."""
        self._listen(lambda: enough(_text(self._heard)), seconds)
        return _text(self._heard)

    def _read_past(self, mark: bytes) -> bytes:
        self._listen(lambda: mark in self._heard, PATIENCE)
        if mark not in self._heard:
            raise LinkLost(f"the board on {self.port} stopped answering.")
        before, _, self._heard = self._heard.partition(mark)
        return before

    def _listen(self, enough: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not enough() and time.monotonic() < deadline:
            try:
                self._heard += self._serial.read(self._serial.in_waiting or 1)
            except OSError as error:
                raise self._unplugged() from error
            self._heard = self._heard[-_MOST_BYTES:]

    def _send(self, data: bytes) -> None:
        try:
            self._serial.write(data)
        except OSError as error:
            raise self._unplugged() from error

    def _unplugged(self) -> LinkLost:
        return LinkLost(f"the board on {self.port} was unplugged, or has reset.")


def _text(heard: bytes) -> str:
    """Without the status bar that CircuitPython sends for a terminal's title."""
    return _DECORATION.sub("", heard.decode(errors="replace"))
