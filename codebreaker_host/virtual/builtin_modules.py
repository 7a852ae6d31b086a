"""The modules built into CircuitPython, with only the names that a board has too."""

import array
import binascii
import struct
import traceback
from collections import namedtuple
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace as Module
from typing import Any, NoReturn

import adafruit_pixelbuf

from codebreaker_host.boards.parts import Parts
from codebreaker_host.boards.pinouts import NAMES

from . import inputs, outputs
from .chip import Chip, DeepSleep, Restart
from .memory import Nvm
from .uart import UART

_LOOP_TURN_US = 500
NOMINAL_FREE_HEAP = 54_321  # this board has no heap to measure
_NO_SAFE_MODE = ("POWER_ON", "SOFTWARE", "WATCHDOG", "DEEP_SLEEP_ALARM")
_SCRATCH = {"rp2040": 0x40058010, "rp2350": 0x400D8010}


class Pin(int):
    def __bool__(self) -> bool:
        return True  # GP0 too


class WatchDog:
    timeout = 0.0

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._mode: str | None = None

    @property
    def mode(self) -> str | None:
        return self._mode

    @mode.setter
    def mode(self, mode: str | None) -> None:
        if mode and not (mode == "RESET" and 0 < self.timeout <= 8):
            raise ValueError("an RP2040's watchdog can only reset, after 8 s at most")
        self._mode = mode
        self._chip.watchdog_due = None
        self.feed()

    def feed(self) -> None:
        if self._mode:
            self._chip.watchdog_due = self._chip.now + self.timeout * 1e6


class Runtime:
    def __init__(self, chip: Chip, run_reason: str, safe_mode_reason: str) -> None:
        self._chip = chip
        self.run_reason, self.safe_mode_reason = run_reason, safe_mode_reason

    @property
    def autoreload(self) -> bool:
        return self._chip.autoreload

    @autoreload.setter
    def autoreload(self, on: bool) -> None:
        self._chip.autoreload = on


class AnalogIn:
    def __init__(self, chip: Chip, gpio: int) -> None:
        chip.claim(gpio)
        self._chip, self._gpio = chip, gpio

    @property
    def value(self) -> int:
        return round(self._chip.vsys / 3 / 3.3 * 65535) if self._gpio == 29 else 0


def _names(*names: str) -> Module:
    return Module(**{name: name for name in names})


def _raise(error: BaseException) -> NoReturn:
    raise error


def builtin_modules(
    chip: Chip, parts: Parts, nvm: Nvm, bus: outputs.Bus, noise: Callable[[int], bytes], reason: str
) -> dict[str, Any]:
    """`reason` is why code.py runs: POWER_ON, SOFTWARE, WATCHDOG, RELOAD, AUTO_RELOAD,
    REPL_RELOAD or DEEP_SLEEP_ALARM. For safemode.py it is the reason for safe mode.
    """
    reloaded = reason.endswith("RELOAD")
    run_reason = {"RELOAD": "SUPERVISOR_RELOAD"}.get(reason, reason) if reloaded else "STARTUP"
    safe_mode_reason = "NONE" if reloaded or reason in _NO_SAFE_MODE else reason
    system = Module(
        machine=f"A board with {parts.chip}", release=".".join(map(str, parts.circuitpython))
    )

    def address_range(*, start: int, length: int) -> bytearray:
        if (start, length) != (_SCRATCH.get(parts.chip[:6]), 4) or not chip.scratch_allowed:
            raise ValueError("Address range not allowed")
        return chip.scratch

    def ticks_ms() -> int:
        chip.spend(_LOOP_TURN_US)
        return chip.ticks_ms()

    def print_exception(error: BaseException) -> None:
        chip.send("serial", "".join(traceback.format_exception(error)), 0)

    modules = {
        "adafruit_pixelbuf": adafruit_pixelbuf,
        "analogio": Module(AnalogIn=partial(AnalogIn, chip)),
        "array": Module(array=array.array),
        "binascii": Module(
            crc32=binascii.crc32,
            a2b_base64=binascii.a2b_base64,
            b2a_base64=binascii.b2a_base64,
            hexlify=binascii.hexlify,
            unhexlify=binascii.unhexlify,
        ),
        "bitbangio": Module(I2C=partial(outputs.I2C, chip, bus, any_pins=True)),
        "board": Module(
            board_id=parts.board_id,
            **{name: Pin(gpio) for name, gpio in NAMES[parts.board_id].items()},
        ),
        "busio": Module(
            I2C=partial(outputs.I2C, chip, bus), SPI=None, UART=partial(UART, chip, parts)
        ),
        "collections": Module(namedtuple=namedtuple),
        "digitalio": Module(
            DigitalInOut=partial(outputs.DigitalInOut, chip, parts=parts),
            Direction=_names("OUTPUT"),
            Pull=_names("UP"),
        ),
        "gc": Module(
            collect=lambda: chip.spend(10_000),
            mem_free=lambda: NOMINAL_FREE_HEAP,
            disable=lambda: None,
            enable=lambda: None,
        ),
        "keypad": Module(Keys=partial(inputs.Keys, chip), Event=inputs.Event),
        "memorymap": Module(AddressRange=address_range),
        "microcontroller": Module(
            Pin=Pin,
            pin=Module(**{f"GPIO{gpio}": Pin(gpio) for gpio in range(30)}),
            nvm=nvm if parts.has_nvm else None,
            watchdog=WatchDog(chip),
            cpu=Module(reset_reason=reason),
            ResetReason=_names("SOFTWARE", "WATCHDOG"),
            reset=lambda: _raise(Restart("SOFTWARE")),
        ),
        "micropython": Module(const=lambda value: value),
        "neopixel_write": Module(neopixel_write=partial(outputs.neopixel_write, chip, parts)),
        "os": Module(urandom=noise, uname=lambda: system),
        "pwmio": Module(PWMOut=partial(outputs.PWMOut, chip, parts)),
        "rotaryio": Module(IncrementalEncoder=partial(inputs.IncrementalEncoder, chip)),
        "struct": Module(pack_into=struct.pack_into, unpack_from=struct.unpack_from),
        "supervisor": Module(
            ticks_ms=ticks_ms,
            reload=lambda: _raise(Restart("RELOAD")),
            runtime=Runtime(chip, run_reason, safe_mode_reason),
            SafeModeReason=_names("BROWNOUT", "HARD_FAULT", "PROGRAMMATIC", "USER"),
            RunReason=_names("STARTUP", "SUPERVISOR_RELOAD"),
        ),
        "time": Module(sleep=lambda seconds: chip.nap(seconds * 1e6)),
        "traceback": Module(print_exception=print_exception),
        "watchdog": Module(WatchDogMode=_names("RESET", "RAISE")),
    }
    if chip.kept_by_a_display:  # Blinka's displayio knows of no earlier program
        modules["displayio"] = Module(release_displays=chip.kept_by_a_display.clear)
        modules["busdisplay"] = Module(BusDisplay=object)
        modules["fourwire"] = modules["i2cdisplaybus"] = Module(FourWire=None, I2CDisplayBus=None)
    if parts.has_alarm:

        def pin_alarm(gpio: int, value: bool, pull: bool) -> int:
            chip.claim(gpio)
            return gpio

        modules["alarm"] = Module(
            wake_alarm=reason == "DEEP_SLEEP_ALARM" or None,
            pin=Module(PinAlarm=pin_alarm),
            exit_and_deep_sleep_until_alarms=lambda *pins: _raise(DeepSleep(list(pins))),
        )
    return modules
