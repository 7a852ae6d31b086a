"""A virtual board that keeps up with the wall clock, and keeps its save in a file."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from codebreaker_host.boards.board import READY
from codebreaker_host.drive.firmware import direct_core
from codebreaker_host.support.files import SaveFile
from codebreaker_host.virtual import VirtualBoard
from codebreaker_host.virtual.interpreter import Interpreter

_CONTACT_MS = 30  # a key can go down and up within one frame, and a real button cannot
_LONGEST_STRIDE_MS = 250
_PATIENCE_MS = 500
_DESKTOP_APP = Path(__file__).with_name("desktop_app.py")


class _RoomyInterpreter(Interpreter):
    """A board's stack has no room to spare for the direct layer's calls."""

    def run(self) -> None:
        self._pystack.room *= 4
        super().run()


class LiveBoard(VirtualBoard):
    """It runs the board's code.py, with the direct layer's App in place of the core's."""

    interpreter_class = _RoomyInterpreter

    def __init__(self, settings: bytes, save: SaveFile) -> None:
        super().__init__(settings, save.content)
        self.fail_on_traceback = False
        self.down: frozenset[str] = frozenset()
        self._save = save
        self._desktop = self.extra_modules["desktop"] = SimpleNamespace(order=None, scene=None)
        program = self.drive["code.py"].replace(b"from codebreaker_core.app ", b"from desktop_app ")
        self.drive |= direct_core() | {"desktop_app.py": _DESKTOP_APP.read_bytes()}
        self.drive["code.py"] = program
        self.power_cycle()
        self._behind = time.monotonic() * 1000 - self.now

    def set_button(self, name: str, down: bool) -> None:
        if down != (name in self.down) and self.parts.button_pin(name) is not None:
            self.down ^= {name}
            super().set_button(name, down)
            self.wait(_CONTACT_MS)

    @property
    def scene(self) -> dict[str, Any] | None:
        """As `codebreaker_core.direct.scene` describes it."""
        return self._desktop.scene if self.wires.oled.on else None

    def release_all(self) -> None:
        for name in self.down:
            self.set_button(name, False)

    def order(self, *order: str | int) -> None:
        """A gesture of `codebreaker_core.direct.touch`."""
        self.release_all()  # a quick typist's Enter is still down, and must act first
        if not self.wires.oled.on:  # it is asleep, and the press that wakes it does nothing else
            self.set_button("left", True)
            self.release_all()
            return
        self._desktop.order = order
        for _ in range(0, _PATIENCE_MS, _CONTACT_MS):
            if self._desktop.order:
                self.wait(_CONTACT_MS)
        self._desktop.order = None  # an error screen takes none

    def type_key(self, key: str) -> bool:
        """False if the key is no digit, and no letter that the screen asks for."""
        typing = self.scene and self.scene["typing"]
        taken = key.upper() in list(typing["alphabet"] if typing else "0123456789A")
        if taken:
            self.order("type", key.upper())
        return taken

    def catch_up(self) -> None:
        wall = time.monotonic() * 1000
        due = max(wall - self._behind - self.now, 0)
        self.wait(min(due, _LONGEST_STRIDE_MS))
        if due > _LONGEST_STRIDE_MS or not due:
            self._behind = wall - self.now
        self._keep()
        print(self.wires.serial.replace(READY + "\n", ""), end="", file=sys.stderr)
        self.wires.serial = ""

    def close(self) -> None:
        try:
            self.wait(200)  # a row confirmed a moment ago is saved too
            self._keep()
        finally:
            super().close()

    def _keep(self) -> None:
        if not self.nvm.erasing:
            self._save.keep(self.saved())
