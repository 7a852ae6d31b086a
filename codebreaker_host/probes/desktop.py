"""The core under a desktop MicroPython, on a device that takes its orders from stdin.

Each order is answered with one line. Nothing here allocates while the game runs, so that it can
run with the heap locked.
"""

import builtins
import gc
import sys
from binascii import hexlify
from struct import pack_into

import micropython

from codebreaker_core.compat import TYPE_CHECKING
from codebreaker_core.config import read_config
from codebreaker_core.solver.workspace import Workspace

if TYPE_CHECKING:
    from typing import Any

_CELLS = 8 * 128


class Everything:
    """The device, and at once its controls, its pixels, its OLED and its store."""

    after_fault = after_sleep = missing = False
    buttons = b"\0\1\2\3\4\2"
    held_at_start: "list[int]" = []
    old_store = None
    banks = page = 1

    def __init__(self, leds: int, nvm: bytes) -> None:
        self.controls = self.store = self.pixels = self
        self.shown = bytearray(_CELLS + 3 * leds)  # the OLED's pages, then each LED as GRB
        self.oled = Glass(self.shown)
        self.nvm = bytearray(nvm)
        self.events: "list[tuple[int, int, int]]" = []
        self.pressed = False
        self.now = self.key = self.time = self.turned = self.taken = 0

    def next_key(self) -> bool:
        if self.taken == len(self.events):
            return False
        self.key, down, self.time = self.events[self.taken]
        self.pressed = down > 0
        self.taken += 1
        return True

    def clicks(self) -> int:
        clicks = self.turned
        self.turned = 0
        return clicks

    def heartbeat(self) -> int:
        self.now += 1
        return self.now

    def nap(self) -> None:
        self.now += 5

    def read_into(self, address: int, buffer: memoryview) -> None:
        buffer[:] = memoryview(self.nvm)[address : address + len(buffer)]

    def write(self, address: int, data: bytearray) -> None:
        self.nvm[address : address + len(data)] = data

    def __setitem__(self, index: int, colour: int) -> None:
        at = _CELLS + 3 * index
        self.shown[at] = colour >> 8 & 255
        self.shown[at + 1] = colour >> 16
        self.shown[at + 2] = colour & 255

    def ignore(self, first: object = None, second: object = None) -> None:
        """What has no effect here."""

    show = tone = set_knob = open_leds = ignore


class Glass:
    missing = False

    def __init__(self, cells: bytearray) -> None:
        self.cells = cells

    def show(self, page: int, columns: bytearray, left: int, stop: int) -> None:
        pack_into("128s", self.cells, 128 * page, columns)

    def dim(self, dimmed: bool) -> None:
        """It has one brightness."""


def run(app: "Any", device: Everything, until: int, locked: bool) -> None:
    if locked:
        micropython.heap_lock()  # type: ignore[attr-defined]
    try:
        while device.now < until:
            app.step()
    finally:
        if locked:
            micropython.heap_unlock()  # type: ignore[attr-defined]
    del device.events[: device.taken]
    device.taken = 0


def collect_after_imports() -> None:
    """As CircuitPython does. Without it, code is scattered over the whole heap."""
    plain_import = builtins.__import__

    def collecting_import(*arguments: "Any") -> "Any":
        before = len(sys.modules)
        module = plain_import(*arguments)
        if len(sys.modules) != before:
            gc.collect()
        return module

    builtins.__import__ = collecting_import  # type: ignore[assignment]


def main(settings: str, save: str) -> None:
    collect_after_imports()
    workspace = Workspace()
    config = read_config(settings)
    with open(save, "rb") as file:
        device = Everything(config.grid[0] * config.grid[1], file.read())

    from codebreaker_core.app import App

    app = App(config, device, workspace)  # type: ignore[arg-type]
    while True:
        order, first, second = sys.stdin.readline().split()
        answer: "Any" = b""
        if order == "key":
            device.events.append((int(first), int(second), device.now))
        elif order == "turn":
            device.turned += int(first)
        elif order == "run":
            run(app, device, int(first), second == "1")
            answer = device.shown
        elif order == "nvm":
            answer = device.nvm
        else:
            gc.collect()
            answer = gc.mem_alloc().to_bytes(4, "big")  # type: ignore[attr-defined]
        print("=", end="")
        for at in range(0, len(answer), 32):  # in pieces, since the heap is in pieces
            print(hexlify(answer[at : at + 32]).decode(), end="")
        print()
