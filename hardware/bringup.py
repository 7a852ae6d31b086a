"""Starts each part. It runs once, and the heap then has it back."""

import os

import board
import displayio
import microcontroller
import pwmio
import supervisor

from codebreaker_core.compat import TYPE_CHECKING, forget
from codebreaker_core.config.defaults import PINS

from . import find_pin

if TYPE_CHECKING:
    from typing import Any

    from busio import I2C

    from codebreaker_core.config.defaults import Config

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

    from .controls import Controls
    from .oled import Oled, open_bus

    device.controls = Controls(config)
    i2c = open_bus(config)
    device.oled = Oled(config, i2c)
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


def _open_memory_chip(device: "Device", config: "Config", i2c: "I2C | None") -> None:
    from .eeprom import Eeprom

    chip = Eeprom(i2c, config.eeprom) if i2c and config.eeprom else None
    fault = chip.fault() if chip else "Nothing is on the I2C bus. Check its wires."
    if fault:
        config.problems.append("CODEBREAKER_EEPROM: " + fault)
    else:
        device.old_store, device.store = device.store, chip
