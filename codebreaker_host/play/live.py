"""A virtual board that keeps up with the wall clock, and keeps its save in a file."""

import sys
import time

from codebreaker_host.board import READY
from codebreaker_host.files import SaveFile
from codebreaker_host.virtual import VirtualBoard

_CONTACT_MS = 30  # a key can go down and up within one frame, and a real button cannot
_LONGEST_STRIDE_MS = 250


class LiveBoard(VirtualBoard):
    def __init__(self, settings: bytes, save: SaveFile) -> None:
        super().__init__(settings, save.content)
        self.fail_on_traceback = False
        self.down: frozenset[str] = frozenset()
        self._save = save
        self.power_cycle()
        self._behind = time.monotonic() * 1000 - self.now

    def set_button(self, name: str, down: bool) -> None:
        if down != (name in self.down) and self.parts.button_pin(name) is not None:
            self.down ^= {name}
            super().set_button(name, down)
            self.wait(_CONTACT_MS)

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
