"""Runs on the board, where `toy.py` sends it. It must work when the drive is broken or empty."""

import os
import time
from binascii import crc32, hexlify, unhexlify

import board
import busio
import digitalio
import microcontroller
import supervisor

staged = bytearray()  # a save on its way in


def stop_watchdog() -> None:
    """code.py does this as it ends, unless a second Ctrl-C comes first."""
    if microcontroller.watchdog:
        microcontroller.watchdog.mode = None


def _name(member: object) -> str:
    return str(member).split(".")[-1]


def identity() -> "tuple[str, str, str, str, str]":
    system = os.uname()
    safe_mode = _name(getattr(supervisor.runtime, "safe_mode_reason", "NONE"))
    reset = _name(microcontroller.cpu.reset_reason)
    return system.release, board.board_id, system.machine.split()[-1].lower(), safe_mode, reset


def crashes() -> int:
    try:
        from hardware.restarts import in_a_row
    except Exception:
        return 0
    return in_a_row()


def _checked(data: "bytes | bytearray") -> "tuple[bytes, int]":
    digits = hexlify(data)
    return digits, crc32(digits)


def read_file(start: int, length: int, path: str) -> "tuple[bytes, int]":
    try:
        with open(path, "rb") as file:
            file.seek(start)
            return _checked(file.read(length))
    except OSError:
        return _checked(b"")


def _pin(name: "int | str") -> "microcontroller.Pin":
    if isinstance(name, str):
        return getattr(board, name)
    return getattr(microcontroller.pin, "GPIO" + str(name))  # type: ignore[attr-defined]


def stays_low(name: "int | str") -> bool:
    pin = digitalio.DigitalInOut(_pin(name))
    pin.switch_to_input(digitalio.Pull.UP)
    highs = 0
    for _ in range(10):
        time.sleep(0.005)
        highs += pin.value
    pin.deinit()
    return not highs


def millivolts() -> int:
    import analogio

    vsys = analogio.AnalogIn(board.VOLTAGE_MONITOR)
    return vsys.value * 9900 >> 16


def scan(clock: "int | str", data: "int | str", by_hand: bool = False) -> "list[int] | None":
    """None if the wires have no pull-ups. Only working the pins by hand can try them swapped."""
    try:
        bus = (__import__("bitbangio") if by_hand else busio).I2C(_pin(clock), _pin(data))
    except (ImportError, RuntimeError, OSError):
        return None
    try:
        bus.try_lock()
        return bus.scan()
    except OSError:  # a wire is held low
        return None
    finally:
        bus.deinit()


def read_nvm(start: int, length: int) -> "tuple[bytes, int]":
    memory = microcontroller.nvm
    return _checked(memory[start : start + length] if memory else b"")


def _chip_bus(clock: "int | str", data: "int | str") -> "busio.I2C":
    bus = busio.I2C(_pin(clock), _pin(data), frequency=400_000)
    bus.try_lock()
    return bus


def read_chip(
    start: int, length: int, clock: "int | str", data: "int | str", address: int
) -> "tuple[bytes, int]":
    bus, content = _chip_bus(clock, data), bytearray(length)
    try:
        bus.writeto_then_readfrom(address, start.to_bytes(2, "big"), content)
    finally:
        bus.deinit()
    return _checked(content)


def blank_chip_page(start: int, clock: "int | str", data: "int | str", address: int) -> None:
    bus = _chip_bus(clock, data)
    try:
        bus.writeto(address, start.to_bytes(2, "big") + b"\xff" * 32)
        time.sleep(0.02)  # an EEPROM is deaf while it writes
    finally:
        bus.deinit()


def stage(digits: str) -> int:
    staged.extend(unhexlify(digits))
    return crc32(staged)


class _Staged:
    banks = page = 1

    def read_into(self, address: int, buffer: memoryview) -> None:
        buffer[:] = staged[address : address + len(buffer)]


def staged_is_newer() -> bool:
    """Asks the toy's own firmware. If that is missing, the next to be installed will be new."""
    try:
        from codebreaker_core.saves.journal import NEWER, Journal
    except Exception:
        return False
    return Journal(_Staged()).found == NEWER  # type: ignore[arg-type]


def write_staged() -> None:
    """In one call, so that only a power cut can split it."""
    microcontroller.nvm[0 : len(staged)] = staged  # type: ignore[index]
