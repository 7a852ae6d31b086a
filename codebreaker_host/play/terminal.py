"""The toy in a terminal. A terminal reports no key's release, so each hold has a key of its own."""

import os
import re
import select
import shutil
import sys
from collections import deque

from codebreaker_host.support.errors import UserError

from .live import LiveBoard
from .text_picture import render as render

_UP, _DOWN, _RIGHT, _LEFT = "ABCD"
# The buttons that a key holds down, and for how many milliseconds.
_ARROWS = {_LEFT: (("left",), 0), _RIGHT: (("right",), 0)}
_KEYS = {
    " ": (("place",), 0),
    "\n": (("check",), 0),
    "h": (("history",), 0),
    "\x1b": (("history",), 0),
    "x": (("place",), 650),
    "z": (("place",), 1550),
    "f": (("right",), 650),
    "?": (("left",), 2000),
    "p": (("check",), 650),
    "o": (("history",), 650),
    "k": (("left", "right"), 3200),
}
_UNFINISHED = re.compile(r"\x1b(\[[\d;]*|O)?\Z")


def _require_terminal() -> None:
    if sys.platform == "win32" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError(
            "there is no display, and no terminal of Linux or macOS to play in."
            " To run a script of presses, use: codebreaker replay SCRIPT"
        )


def _read(seconds: float) -> str:
    if not select.select([sys.stdin], [], [], seconds)[0]:
        return ""
    return (os.read(sys.stdin.fileno(), 1024) or b"q").decode(errors="ignore")


class Terminal:
    def __init__(self, board: LiveBoard) -> None:
        _require_terminal()
        self._board = board
        self._typed: deque[tuple[str, str]] = deque()
        self._release_at = 0.0

    def run(self) -> None:
        import termios
        import tty

        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        print("\x1b[?1049h\x1b[?25l\x1b[2J", end="")
        try:
            shown = None
            while self._read_keys():
                self._board.catch_up()
                size = shutil.get_terminal_size()
                frame = render(self._board.wires, size.lines, size.columns)
                if (frame, size) != shown:
                    shown = frame, size
                    print(frame, end="", flush=True)
        finally:
            print("\x1b[?25h\x1b[?1049l", end="", flush=True)
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)

    def _read_keys(self) -> bool:
        """Acts on one key at a time. False if it is time to stop."""
        board = self._board
        text = _read(0.02)
        if _UNFINISHED.search(text):  # Esc, or an arrow that a slow line has cut in two
            text += _read(0.05)
        self._typed += re.findall(r"\x1b[\[O][\d;]*(.)|(.)", text, re.DOTALL)
        if board.now < self._release_at:
            return True
        board.release_all()
        if not self._typed:
            return True
        arrow, key = self._typed.popleft()
        if arrow in (_UP, _DOWN):
            board.turn(-1 if arrow == _UP else 1)
        elif key in ("\x7f", "\b"):
            board.order("backspace")
        elif board.type_key(key):
            return True
        names, milliseconds = _ARROWS.get(arrow) or _KEYS.get(
            key.lower().replace("\r", "\n"), ((), 0)
        )
        for name in names:
            board.set_button(name, True)
        self._release_at = board.now + milliseconds
        return key not in ("q", "Q", "\x04")
