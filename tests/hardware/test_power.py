"""Starting, crashing and sleeping, as real boards do them."""

import pytest

from tests.core.features.test_kiosk import leave_alone
from tests.reading import EASY, inks


def starts(player):
    return player.board.wires.serial.count("is ready")


def crash(player, reason="HARD_FAULT"):
    """Whether the toy comes back."""
    before = starts(player)
    player.board.crash(reason)
    player.board.wait(3000)
    return starts(player) > before


@pytest.mark.parametrize(("chip", "reason"), [("rp2040", "HARD_FAULT"), ("rp2350a", "BROWNOUT")])
def test_safe_mode_restarts_into_the_saved_game(toy, chip, reason):
    player = toy(built={"chip": chip}, **EASY)
    player.play("1234")
    assert crash(player, reason) and "1234" in "".join(inks(player))


@pytest.mark.parametrize("reason", ["USER", "PROGRAMMATIC"])
def test_safe_mode_that_was_asked_for_stays(toy, reason):
    player = toy()
    assert not crash(player, reason) and "safe mode" in player.board.wires.serial


def test_restarts_come_to_an_end_and_a_game_that_causes_them_is_set_aside(toy):
    player = toy(**EASY)
    player.play("1234")
    assert all(crash(player) for _ in range(3)) and player.glass.says("set aside")
    assert [crash(player) for _ in range(3)] == [True, True, False]
    player.board.power_cycle()
    assert crash(player)


def test_a_crash_now_and_then_never_adds_up(toy):
    player = toy(sleep_minutes=1)
    assert all(crash(player) for _ in range(5))
    leave_alone(player, 610)
    assert crash(player)


def test_an_rp2350_restarts_even_if_its_register_is_refused(toy):
    player = toy(built={"chip": "rp2350a"}, **EASY)
    player.board.chip.scratch_allowed = False
    player.play("1234")
    assert all(crash(player) for _ in range(3)) and player.glass.says("set aside")
    assert not crash(player, "USER")


def test_a_chip_that_cannot_count_restarts_stays_in_safe_mode(toy):
    assert not crash(toy(built={"chip": "nRF52840"}))


def test_the_leds_data_line_is_held_low_in_sleep(toy):
    player = toy(sleep_minutes=1)
    leave_alone(player, 70)
    assert not player.board.wires.oled.on and player.board.output(28) is False


@pytest.mark.parametrize("gpio", [4, 10, 28])
def test_a_display_that_another_program_left_behind_is_released_first(toy, gpio):
    player = toy()
    player.board.chip.kept_by_a_display.add(gpio)
    player.board.power_cycle()
    assert any(player.lines) and not player.board.chip.kept_by_a_display


@pytest.mark.parametrize("version", [(9, 0, 5), (9, 1, 0), (9, 2, 0), (9, 2, 1)], ids=str)
def test_history_held_at_power_on_is_seen_on_every_version(toy, version):
    player = toy(built={"circuitpython": version})
    assert player.glass.at_main_menu()
    player.board.set_button("history", True)
    player.board.power_cycle()
    player.wait_for("Set-up guide")


def test_an_oled_that_was_absent_at_power_on_is_found_later(toy):
    player = toy(built={"oled_address": None})
    player.board.wait(5000)
    player.board.bus.oled_address = 0x3D
    player.wait_until(player.glass.at_main_menu, 8000)
