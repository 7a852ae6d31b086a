"""A ready-made install, on parts that its settings.toml knows nothing of."""

import pytest

from codebreaker_core.config.defaults import COLUMNS, ZIGZAG
from tests.hardware.test_parts import (
    after_two_rows,
    answer,
    answer_for_one_panel,
    answer_the_guide,
    lit,
    open_the_self_test,
)
from tests.reading import EASY

GUIDED = {"setup": "guide", **EASY}


@pytest.mark.parametrize(
    "built",
    [
        {},
        {"oled": "sh1106"},
        {"grid": (16, 16), "wiring": ZIGZAG, "oled": "sh1106", "knob_steps": 2},
        {"grid": (8, 32), "wiring": ZIGZAG + 1, "colour_order": "GRBW"},
        {"grid": (32, 8), "wiring": COLUMNS + ZIGZAG},
        {"grid": (8, 16)},
        {"grid": (24, 8), "wiring": COLUMNS},
    ],
    ids=str,
)
def test_the_guide_opens_once_and_finds_the_parts(toy, built):
    player = toy(built=built, **GUIDED)
    answer_the_guide(player, "Begin")
    assert player.glass.in_game()
    player.board.power_cycle()
    described = toy(grid="{}x{}".format(*player.board.parts.grid), **EASY)
    assert after_two_rows(player) == after_two_rows(described)
    assert player.board.wires.oled.pages() == described.board.wires.oled.pages()


def test_it_finds_a_chain_of_small_panels(toy):
    player = toy(built={"grid": (16, 16), "panel": (8, 8)}, **GUIDED)
    answer_for_one_panel(player, (8, 8), "Begin")
    for label in ("Top left", "Across", "Along a side", "Same corner", "It does", "English"):
        answer(player, label)
    player.board.power_cycle()
    assert after_two_rows(player) == after_two_rows(toy(grid="16x16", **EASY))


def test_the_language_is_kept(toy):
    player = toy(setup="guide")
    answer_for_one_panel(player, (8, 8), "Begin")
    answer(player, "It does")
    answer(player, "Български")
    player.board.power_cycle()
    assert player.lines[:6] == toy(language="bg").lines[:6] != toy().lines[:6]


def test_it_comes_back_until_it_is_finished_or_declined(toy):
    player = toy(**GUIDED)
    answer(player, "Begin")
    player.board.write_to_drive(".fseventsd/no_log", b"")
    player.board.wait(1500)
    player.press("history", "history")
    assert player.glass.in_game()
    player.board.power_cycle()
    answer(player, "Never ask")
    player.board.power_cycle()
    assert player.glass.in_game()


def test_wrong_answers_are_undone_by_leaving(toy):
    player = open_the_self_test(toy(**EASY))
    answer(player, "Set-up guide")
    player.press("right", "place", "place")  # "a bar is missing", and then "both"
    player.press("right", "place")  # skip the knob
    player.press("right", "place", "place", "right", "place")  # green, red, green
    player.press("left", "place", "left", "place", "place")  # a quarter, square, one panel
    assert len(lit(player)) == 1
    player.press("history", "history")
    assert after_two_rows(player) == after_two_rows(toy(**EASY))


def test_a_current_too_low_for_the_grid_that_was_found_gets_its_message(toy):
    player = toy(built={"grid": (16, 16)}, **GUIDED)
    answer_the_guide(player, "Begin")
    player.board.write_to_drive("settings.toml", b"CODEBREAKER_CURRENT_MA = 200")
    player.wait_for("too low")
