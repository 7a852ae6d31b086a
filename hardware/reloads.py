"""Puts off auto-reload. A computer writes to a drive unasked, most of all when it is plugged in."""

import os
import time
from binascii import crc32

import supervisor

from codebreaker_core.compat import const

from .restarts import reload_on_purpose  # now, since a deploy may have replaced it by then

_BETWEEN_LOOKS_MS = const(1000)
_LONGEST_GAP_SECONDS = const(3)  # between two of a deploy's writes


def _check_of(path: str) -> int:
    check = 0
    try:
        with open(path, "rb") as file:
            while piece := file.read(256):
                check = crc32(piece, check)
    except OSError:
        pass
    return check


def _install() -> "tuple[int, list[str]]":
    """A deploy begins by rewriting its list of files, and a zip brings a list with a new name."""
    lists = [name for name in os.listdir("/codebreaker_core") if name.startswith("unpacked")]
    return _check_of("/codebreaker_core/installed.txt"), lists


class ReloadHold:
    """New settings wait for `release`. New firmware cannot, or old code would load parts of it."""

    def __init__(self) -> None:
        self._settings = _check_of("/settings.toml")
        self._install = _install()
        self._looked = supervisor.ticks_ms()
        supervisor.runtime.autoreload = False

    def mind(self, now: int) -> None:
        if (now - self._looked) & 0x1FFFFFFF >= _BETWEEN_LOOKS_MS:
            self._looked = now
            self._give_way_to_a_deploy()

    def release(self) -> None:
        supervisor.runtime.autoreload = True
        self._give_way_to_a_deploy()
        if self._settings != _check_of("/settings.toml"):
            reload_on_purpose()

    def _give_way_to_a_deploy(self) -> None:
        if self._install != _install():
            # If it is still writing, auto-reload ends this sleep, and then waits for the last file.
            supervisor.runtime.autoreload = True
            time.sleep(_LONGEST_GAP_SECONDS)
            reload_on_purpose()
