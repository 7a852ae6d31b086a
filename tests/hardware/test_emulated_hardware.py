"""What only real CircuitPython can show of the hardware layer."""

# ruff: noqa: F811

import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.emulator.board import EmulatedBoard
from tests.hardware.test_knob import BACK_AND_FORTH, LEVELS, colours_after
from tests.host.boards.test_emulator import firmware, pico  # noqa: F401
from tests.reading import EASY

LEAVE_A_DISPLAY = b"""
import adafruit_displayio_ssd1306, board, busio, i2cdisplaybus
i2c = busio.I2C(board.GP5, board.GP4)
bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C, reset=board.GP28)
adafruit_displayio_ssd1306.SSD1306(bus, width=128, height=64, auto_refresh=False)
"""
BARE_DEVICE = b"""
from codebreaker_core.config import read_config
from hardware.device import Device
device = Device()
device.start(read_config("/settings.toml"))
print(device.config.problems, "Codebreaker is ready")
"""


def test_hard_faults_restart_it_five_times_and_then_no_more(pico):
    board = pico().board
    for starts in range(2, 7):
        board.crash()
        board.wait_for(lambda n=starts: board.wires.serial.count("is ready") == n, 5000, "restart")
    board.crash()
    board.wait_for(lambda: "Hard fault" in board.wires.serial, 5000, "stay in safe mode")


def test_a_display_that_was_left_on_our_pins_is_released(pico):
    assert pico(files={"boot.py": LEAVE_A_DISPLAY}).glass.at_main_menu()


def test_a_knob_that_stood_between_detents_loses_no_click(pico):
    player = pico(**EASY)
    for phase in (1, 2, 1, 0):
        for gpio, level in zip((6, 7), LEVELS[phase], strict=True):
            player.board.set_pin(gpio, level)
        player.board.wait(10)
        if phase == 2:
            player.board.power_cycle()
    assert colours_after(player, BACK_AND_FORTH) == [1, 2, 3, 4, 3, 4, 3, 4, 3, 2]


def test_pins_are_found_by_name_and_a_missing_one_is_named(firmware):
    settings = settings_for(pin_leds="A0", pin_left="D5", pin_right=24)
    with EmulatedBoard(firmware, settings, files={"code.py": BARE_DEVICE}) as board:
        board.power_cycle()
        assert "has no D5" in board.wires.serial and "has no GP24" in board.wires.serial
        assert board.parts.pins["LEDS"] == 26 and any(board.wires.panel.colours()[0][0])


def test_vsys_is_measured_and_the_relay_is_timed(firmware):
    program = b"""
while not device.battery.empty:
    device.battery.measure()
    device.nap()
device.relay.fire()
while True:
    device.heartbeat()
    device.nap()
"""
    settings = settings_for(battery="yes", pin_solved=22, solved_seconds=1)
    with EmulatedBoard(firmware, settings, files={"code.py": BARE_DEVICE + program}) as board:
        log = board.wires.record()
        board.set_vsys(3.05)
        board.power_cycle()
        board.wait(300)
        assert board.output(22) is False
        board.set_vsys(2.95)
        board.wait(1500)
    (on, high), (off, low) = [(time, level) for time, wire, level in log if wire == "solved"]
    assert (high, low) == (True, False) and off - on == pytest.approx(1e6, rel=0.02)
