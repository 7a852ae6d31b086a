"""Crashes, hangs, bad contacts and being left alone."""

import pytest

from tests.core.features.test_kiosk import leave_alone
from tests.reading import EASY, current_row, grid_is_dark, record_of, signals_no_oled


def break_the_piezo_driver(player, statement):
    """From the next start, any sound runs this statement."""
    player.board.drive["hardware/device.py"] += (
        f"\ndef broken(self, hertz):\n while hertz:\n  {statement}\nDevice.tone = broken\n".encode()
    )
    player.board.fail_on_traceback = False
    player.board.power_cycle()


def test_a_crash_is_shown_and_printed_and_the_game_goes_on(toy):
    player = toy(**EASY)
    player.play("1234")
    break_the_piezo_driver(player, "1 / 0")
    player.press("place")
    assert player.glass.says("broke") and player.glass.says("ZeroDivisionError")
    assert "Traceback" in player.board.wires.serial
    player.wait_until(lambda: player.glass.progress() == (2, 10), 6000)


@pytest.mark.parametrize("statement", ["1 / 0", "time.sleep(0.1)"])
def test_a_game_that_keeps_crashing_or_hanging_is_set_aside(toy, statement):
    player = toy(**EASY)
    player.play("6132")
    player.choose("Play again")
    player.play("1234")
    break_the_piezo_driver(player, statement)
    for _ in range(3):
        assert player.glass.progress() == (2, 10)
        starts = player.board.wires.serial.count("is ready")
        player.board.press("place")
        player.board.wait_for(
            lambda starts=starts: player.board.wires.serial.count("is ready") > starts, 10_000, ""
        )
    assert player.glass.says("set aside")
    player = toy(player.board.saved())
    assert record_of(player, "Easy")["Won"].startswith("1")


def test_ctrl_c_reaches_the_repl_and_no_watchdog_follows(toy):
    board = toy().board
    board.fail_on_traceback = False
    board.chip.interrupted = True
    board.wait(30_000)
    assert board.wires.serial.endswith("KeyboardInterrupt\nCode done running.\n")


@pytest.mark.parametrize("stuck", ["left", "right", "history", "knob"])
def test_a_stuck_button_does_not_stop_play(toy, stuck):
    player = toy(**EASY)
    player.board.set_button(stuck, True)
    player.board.wait(3000)
    player.hold("place", 1600)
    player.play("1234", "6132")
    assert player.glass.won_in() == 2


def test_a_bouncing_contact_places_one_peg(toy):
    player = toy(**EASY)
    for ends_down in (True, False):
        for edge in range(7):
            player.board.set_button("place", ends_down == (edge % 2 == 0))
            player.board.wait(3)
        player.board.wait(80)
    assert current_row(player) == "1..."


def test_a_missing_oled_is_signalled_on_the_grid(toy):
    assert signals_no_oled(toy(built={"oled_address": None}))


def test_an_oled_with_a_loose_wire_is_taken_up_again(toy):
    player = toy(**EASY)
    player.board.bus.oled_address = None
    player.press(*["place"] * 4, "check")
    player.board.bus.oled_address = 0x3C
    player.wait_until(lambda: player.glass.progress() == (2, 10), 6000)


@pytest.mark.parametrize("built", [{}, {"has_alarm": False}, {"has_nvm": False}])
def test_it_dims_then_sleeps_and_the_waking_press_does_nothing_else(toy, built):
    player = toy(built=built, sleep_minutes=1, **EASY)
    player.play("1234")
    player.place("56")
    leave_alone(player, 5)
    panel, oled = player.board.wires.panel, player.board.wires.oled
    light, contrast = panel.milliamps(), oled.contrast
    leave_alone(player, 30)
    assert panel.milliamps() < light and oled.contrast < contrast
    leave_alone(player, 30)
    assert player.glass.blank() and grid_is_dark(player)
    player.hold("place", 300)
    player.wait_until(lambda: player.glass.progress() == (2, 10), 3000)
    player.board.wait(1000)
    assert current_row(player) == "56.."
