"""The whole board, as the core sees it."""

import time

import microcontroller
import neopixel
import supervisor
import watchdog

from codebreaker_core.compat import TYPE_CHECKING, forget

from . import find_pin

if TYPE_CHECKING:
    from busio import UART
    from nvm import ByteArray
    from pwmio import PWMOut

    from codebreaker_core.config.defaults import Config
    from codebreaker_core.device import Store

    from .battery import Battery
    from .controls import Controls
    from .oled import Oled
    from .relay import Relay
    from .reloads import ReloadHold
    from .restarts import Probation


class Nvm:
    """The chip's own flash: one sector, so one bank."""

    banks = 1
    page = 1

    def __init__(self, memory: "ByteArray") -> None:
        self._memory = memory

    def read_into(self, address: int, buffer: memoryview) -> None:
        for at in range(0, len(buffer), 256):
            stop = min(at + 256, len(buffer))
            buffer[at:stop] = self._memory[address + at : address + stop]

    def write(self, address: int, data: bytearray) -> None:
        self._memory[address : address + len(data)] = data


class Device:
    """`start` is apart from the constructor so that a fault in it can use what did start."""

    pixels: "neopixel.NeoPixel | None" = None
    store: "Store | None" = None
    old_store: "Store | None" = None
    piezo: "PWMOut | None" = None
    relay: "Relay | None" = None
    battery: "Battery | None" = None
    link: "UART | None" = None
    timers: "tuple[Relay | Probation | ReloadHold, ...]" = ()  # told the time at each heartbeat
    controls: "Controls"
    oled: "Oled"
    after_fault = after_sleep = False
    _reload_hold: "ReloadHold | None" = None
    _watchdog = microcontroller.watchdog

    def start(self, config: "Config") -> None:
        self.config = config
        self._guard(True)
        memory = getattr(microcontroller, "nvm", None)
        if memory is not None and len(memory) >= 4096:
            self.store = Nvm(memory)
        from .bringup import bring_up

        bring_up(self, config)
        forget("hardware.bringup")

    def open_leds(self, colour_order: str) -> None:
        count = self.config.grid[0] * self.config.grid[1] + self.config.skip_leds
        if self.pixels:
            if (self.pixels.n, self.pixels.byteorder) == (count, colour_order):
                return
            self.pixels.deinit()
        pin = find_pin(self.config, "LEDS")
        if pin:
            self.pixels = neopixel.NeoPixel(pin, count, pixel_order=colour_order, auto_write=False)

    def tone(self, hertz: int) -> None:
        piezo = self.piezo
        if piezo:
            piezo.duty_cycle = 0
            if hertz:
                piezo.frequency = hertz
                piezo.duty_cycle = 0x8000

    def heartbeat(self) -> int:
        """Tell the watchdog that all is well, and return the time in ms. It wraps at 2**29."""
        if self._watchdog:
            self._watchdog.feed()
        now = supervisor.ticks_ms()
        for timer in self.timers:
            timer.mind(now)
        return now

    def nap(self) -> None:
        self.controls.wait()

    def sleep(self, may_forget: bool) -> None:
        """Go dark until a press or a click.

        Never deep sleep: an RP2040 lets go of its pins in that, and noise on the LEDs' data line
        can then latch full white.
        """
        controls = self.controls
        self.oled.switch(False)
        while not (controls.clicks() or controls.next_key() and controls.pressed):
            self.heartbeat()
            time.sleep(0.05)
        self.oled.switch(True)

    def hold_reloads(self, held: bool) -> None:
        """While held, a computer's write to the drive does not restart the program."""
        hold = self._reload_hold
        if held and supervisor.runtime.autoreload:  # a boot.py may have turned it off for good
            from .reloads import ReloadHold

            hold = self._reload_hold = ReloadHold()
            self.timers += (hold,)
            forget("hardware.reloads", "hardware.restarts")
        elif hold and not held:
            self._reload_hold = None
            self.timers = self.timers[:-1]
            hold.release()

    def restart(self) -> None:
        microcontroller.reset()

    def stop(self) -> None:
        """Leave the board quiet, and safe from the watchdog, for the REPL."""
        self._guard(False)
        if self._reload_hold:  # CircuitPython keeps this switch from one program to the next
            supervisor.runtime.autoreload = True
        self.tone(0)
        if self.relay:
            self.relay.release()

    def _guard(self, on: bool) -> None:
        if self._watchdog:
            if on:
                self._watchdog.timeout = 8
            self._watchdog.mode = watchdog.WatchDogMode.RESET if on else None
