"""Puts off auto-reload. A computer writes to a drive unasked, most of all when it is plugged in."""

from binascii import crc32

import supervisor

_settings_when_held: "list[int]" = []


def _settings() -> int:
    try:
        with open("/settings.toml", "rb") as file:
            return crc32(file.read(8192))
    except OSError:
        return 0


def hold() -> None:
    if supervisor.runtime.autoreload:  # a builder's boot.py may have turned it off for good
        supervisor.runtime.autoreload = False
        _settings_when_held.append(_settings())


def release() -> None:
    if _settings_when_held:
        supervisor.runtime.autoreload = True
        if _settings_when_held.pop() != _settings():
            from .restarts import reload_on_purpose

            reload_on_purpose()
