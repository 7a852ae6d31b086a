"""Counts restarts after a crash of CircuitPython itself, so that they come to an end.

The count is in a spare register of the watchdog, which outlives a reset but not a power cut.
The save owns all of `nvm`, and an RP2350 has no `alarm.sleep_memory`.

`memorymap` does not list an RP2350's watchdog, so a CircuitPython may refuse that register. The
toy then restarts after every crash, uncounted.
"""

import os

import supervisor

from codebreaker_core.compat import TYPE_CHECKING, const

if TYPE_CHECKING:
    from memorymap import AddressRange

# More than the three crashes after which a saved game is set aside, which may be the cure.
_ALLOWED = const(5)
_PROBATION_MS = const(600_000)
_CRASHED = const(1)
_ASKED_FOR = const(2)


def _register() -> "AddressRange | None":
    """WATCHDOG's SCRATCH1, which neither CircuitPython nor a boot ROM uses."""
    chip = os.uname().machine
    if "rp2040" not in chip and "rp2350" not in chip:
        return None
    try:
        from memorymap import AddressRange

        return AddressRange(start=0x40058010 if "rp2040" in chip else 0x400D8010, length=4)
    except (ImportError, ValueError):
        return None


def _read() -> "tuple[int, int]":
    """The count, and the cause of this start."""
    register = _register()
    word = bytes(4) if register is None else bytes(register[0:4])
    return (word[0], word[1]) if word[2:] == b"CB" else (0, 0)


def _write(count: int, cause: int) -> None:
    register = _register()
    if register is not None:
        register[0:4] = bytes((count, cause)) + b"CB"


def in_a_row() -> int:
    return _read()[0]


def uncounted() -> bool:
    """BOOTSEL at power-on still gives this chip a safe mode that stays, so it is never locked."""
    return "rp2350" in os.uname().machine and _register() is None


def may_try_again() -> bool:
    """Count a crash. False after too many, or on an unknown chip."""
    count = in_a_row() + 1
    _write(count, _CRASHED)
    return count <= _ALLOWED and in_a_row() == count or uncounted()


def reload_on_purpose() -> None:
    _write(in_a_row(), _ASKED_FOR)
    supervisor.reload()


def was_a_fault(seems_so: bool) -> bool:
    count, cause = _read()
    _write(count, 0)
    return cause == _CRASHED or seems_so and cause != _ASKED_FOR


class Probation:
    """Ten good minutes clear the count, or a crash a month would end a kiosk within its year."""

    def __init__(self) -> None:
        self._since = supervisor.ticks_ms()

    def mind(self, now: int) -> None:
        if self._since >= 0 and (now - self._since) & 0x1FFFFFFF >= _PROBATION_MS:
            self._since = -1
            _write(0, 0)
