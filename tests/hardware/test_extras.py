"""The battery, and an escape room's relay."""

import pytest

from codebreaker_host.driving import tour
from tests.core.features.test_kiosk import leave_alone
from tests.reading import EASY, current_row


def ever_says(player, words, seconds):
    seen = False
    for _ in range(seconds * 2):
        player.board.wait(500)
        seen |= player.glass.says(words)
    return seen


def test_a_low_battery_is_shown_and_a_short_sag_is_not(toy):
    player = toy(battery="yes", **EASY)
    for volts, seconds in ((3.4, 7), (2.8, 3), (3.4, 7)):
        player.board.set_vsys(volts)
        assert not ever_says(player, "battery", seconds)
    player.board.set_vsys(3.2)
    assert ever_says(player, "Battery low", 7)
    player.place("12")
    assert current_row(player) == "12.."


@pytest.mark.parametrize("left_on", [True, False])
def test_an_empty_battery_saves_and_stops_until_it_is_charged(toy, left_on):
    player = toy(battery="yes", **EASY)
    board = player.board
    player.place("56")
    board.set_vsys(2.9)
    player.wait_for("BATTERY EMPTY", 7000)
    for volts in (3.3, 4.7, 4.4):  # it recovers with the LEDs dark; and USB does not charge it
        board.set_vsys(volts)
        board.wait(5000)
        assert not board.wires.oled.on and board.wires.panel.milliamps() == 64
        player.press("place")
        assert player.glass.says("charge it")
    board.wait(5000)
    board.set_vsys(3.9)
    player.press("place") if left_on else board.power_cycle()
    player.settle()
    assert current_row(player) == "56.."


def test_without_the_setting_vsys_is_left_alone(toy):
    player = toy()
    player.board.set_vsys(2.5)
    assert not ever_says(player, "battery", 8)


def test_a_board_that_cannot_measure_says_so(toy):
    player = toy(built={"board_id": "waveshare_rp2040_zero"}, battery="yes")
    assert "only a Pico can measure" in player.board.wires.serial


def pulses(log):
    """The length of each, in seconds."""
    edges = [time for time, wire, _ in log if wire == "solved"]
    return [round((off - on) / 1e6, 1) for on, off in zip(edges[::2], edges[1::2], strict=True)]


def test_the_pin_is_high_for_the_set_time_and_not_again_at_power_on(toy):
    player = toy(pin_solved=22, solved_seconds=3, **EASY)
    log = player.board.wires.record()
    player.play("1234")
    assert player.board.output(22) is False
    player.play(EASY["secret"])
    assert player.board.output(22) is True
    player.board.wait(4000)
    player.board.power_cycle()
    player.board.wait(4000)
    assert pulses(log) == [3.0]


def test_the_time_runs_out_in_sleep_too(toy):
    player = toy(pin_solved=22, solved_seconds=90, sleep_minutes=1, **EASY)
    player.play(EASY["secret"])
    leave_alone(player, 70)
    assert player.board.output(22) and not player.board.wires.oled.on
    leave_alone(player, 25)
    assert player.board.output(22) is False


def test_a_lesson_a_demo_and_a_lost_game_leave_it_low(toy):
    player = toy(pin_solved=22)
    log = player.board.wires.record()
    list(tour.tutorial(player))
    player.board.power_cycle()
    player.choose("Play", "Easy")
    player.play("1123")
    player.give_up()
    player.board.power_cycle()
    player.choose("More", "Watch")
    player.press("place")
    player.play("1234")
    player.wait_until(lambda: player.glass.says("cracked"), 60_000)
    kiosk = toy(pin_solved=22, kiosk="yes")
    kiosk_log = kiosk.board.wires.record()
    kiosk.board.wait(40_000)
    assert pulses(log) == pulses(kiosk_log) == []


@pytest.mark.parametrize(("keys", "opens"), [({}, True), ({**EASY, "start": "classic"}, False)])
def test_where_a_code_is_fixed_no_other_opens_the_lock(toy, keys, opens):
    player = toy(pin_solved=22, **keys)
    if keys:
        player.give_up()
        player.board.wait(500)
        while not player.glass.at_main_menu():
            player.press("history")
    player.choose("More", "A friend", "Easy")
    player.play("1234")
    player.press("place")
    player.play("1234")
    assert player.glass.says("cracked") and player.board.output(22) is opens
