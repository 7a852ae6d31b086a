"""Starts each part. It runs once, and the heap then has it back."""

import os

import board
import displayio
import keypad
import microcontroller
import pwmio
import rotaryio
import supervisor

from codebreaker_core.buttons import CHECK, HISTORY, LEFT, NEXT, PLACE, PREVIOUS, RIGHT
from codebreaker_core.compat import TYPE_CHECKING, forget
from codebreaker_core.config.defaults import PINS

from . import find_pin

if TYPE_CHECKING:
    from typing import Any

    from busio import I2C

    from codebreaker_core.config.defaults import Config

    from .controls import Controls
    from .oled import Oled

    Device = Any  # naming the real one would make a circle of imports


def bring_up(device: "Device", config: "Config") -> None:
    displayio.release_displays()  # first: another program's display outlives it, and keeps its pins
    _fit_pins(config)
    relay_pin = find_pin(config, "SOLVED")
    if relay_pin:
        from .relay import Relay

        device.relay = Relay(relay_pin, config.solved_seconds)
        device.timers += (device.relay,)
    device.open_leds(config.colour_order)
    if device.pixels:
        device.pixels[config.skip_leds] = 0x040404  # a sign of life, whatever the wiring
        device.pixels.show()
    _learn_why_it_started(device)
    device.controls = _open_controls(config)

    from .oled import Oled, open_bus

    i2c = open_bus(config)
    device.oled = Oled(config, i2c)
    if not device.oled.missing:
        _start_oled(device.oled, config)
    if config.eeprom is not None:
        _open_memory_chip(device, config, i2c)
    piezo_pin = find_pin(config, "PIEZO")
    if piezo_pin:
        device.piezo = pwmio.PWMOut(piezo_pin, frequency=440, variable_frequency=True)
    if config.link:
        from .link import open_link

        device.link = open_link(config)
        forget("hardware.link")
    if config.battery:
        from .battery import open_battery

        device.battery = open_battery(config)


def _fit_pins(config: "Config") -> None:
    moved = [role for role, pin in config.pins.items() if pin not in (None, PINS.get(role))]
    if board.board_id.startswith("raspberry_pi_pico") and not (moved or config.refused_pins):
        return
    from .boards import Pinout

    gpios = {}
    chip_pins = microcontroller.pin  # type: ignore[attr-defined]
    for name, pin in chip_pins.__dict__.items():
        if name.startswith("GPIO"):
            gpios[pin] = int(name[4:])
    names = {}
    for name, pin in board.__dict__.items():
        if isinstance(pin, microcontroller.Pin) and pin in gpios:
            names[name] = gpios[pin]
    Pinout(board.board_id, os.uname().machine, names).fit(config)
    forget("hardware.boards", "codebreaker_core.config.pins")


def _learn_why_it_started(device: "Device") -> None:
    run, reset = supervisor.runtime.run_reason, microcontroller.cpu.reset_reason
    reloaded = run == supervisor.RunReason.SUPERVISOR_RELOAD
    bitten = reset == microcontroller.ResetReason.WATCHDOG
    device.after_fault = reloaded or bitten and run == supervisor.RunReason.STARTUP
    if reloaded or bitten or reset == microcontroller.ResetReason.SOFTWARE:
        from . import restarts

        # Where safemode.py can leave no word, any reset by software may have been its doing.
        unexplained = run == supervisor.RunReason.STARTUP and restarts.uncounted()
        device.after_fault = restarts.was_a_fault(device.after_fault or unexplained)
        if restarts.in_a_row():
            device.timers += (restarts.Probation(),)
        forget("hardware.restarts")


def _open_controls(config: "Config") -> "Controls":
    from .controls import Controls

    pins, buttons = [], b""
    for role, button in zip(
        ("LEFT", "RIGHT", "PLACE", "CHECK", "HISTORY", "PREVIOUS", "NEXT", "KNOB_PUSH"),
        (LEFT, RIGHT, PLACE, CHECK, HISTORY, PREVIOUS, NEXT, PLACE),
    ):
        pin = find_pin(config, role)
        if pin:
            pins.append(pin)
            buttons += bytes((button,))
    keys = keypad.Keys(pins, value_when_pressed=False, pull=True, interval=0.001)
    first, second = find_pin(config, "KNOB_A"), find_pin(config, "KNOB_B")
    knob = rotaryio.IncrementalEncoder(first, second, 1) if first and second else None
    controls = Controls(keys, buttons, knob)
    controls.set_knob(config.knob_steps, config.knob_reversed)
    # This reports each key that is down, but on CircuitPython 9.1.0 to 9.2.0 each that is up.
    keys.reset()
    down: "list[int]" = []
    up: "list[int]" = []
    while controls.next_key():
        (down if controls.pressed else up).append(controls.key)
    controls.held_at_start = [key for key in range(len(pins)) if key not in up] if up else down
    return controls


def _start_oled(oled: "Oled", config: "Config") -> None:
    """With the driver's commands.

    Through displayio each would be followed by 10 ms of waiting, and a terminal that nobody sees
    would take heap.
    """
    sh1106 = config.oled == "sh1106"
    driver = "adafruit_displayio_sh1106" if sh1106 else "adafruit_displayio_ssd1306"
    commands = __import__(driver)._INIT_SEQUENCE
    forget(driver)
    # An SSD1309 has no charge pump, and its own defaults suit the supply that it has instead.
    left_out = (0xAF, 0x8D, 0xD9, 0xDB) if config.oled == "ssd1309" else (0xAF,)
    while commands:
        length = commands[1] + 2
        if commands[0] not in left_out:
            oled.command(b"\0" + commands[:1] + commands[2:length])
        commands = commands[length:]
    if not sh1106:
        oled.command(b"\0\x20\x02")  # address by pages, as an SH1106 always does
    if config.oled_flipped:
        oled.command(b"\x80\xa0\x80\xc0")
    oled.shift(sh1106)
    oled.switch(True)


def _open_memory_chip(device: "Device", config: "Config", i2c: "I2C | None") -> None:
    from .eeprom import Eeprom

    chip = Eeprom(i2c, config.eeprom) if i2c and config.eeprom else None
    fault = chip.fault() if chip else "Nothing is on the I2C bus. Check its wires."
    if fault:
        config.problems.append("CODEBREAKER_EEPROM: " + fault)
    else:
        device.old_store, device.store = device.store, chip
