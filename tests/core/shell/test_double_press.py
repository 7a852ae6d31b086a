"""A second press never acts on a screen that the first brought up unasked."""

import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.driving.script import parse_script, run_script
from codebreaker_host.virtual import VirtualBoard
from tests.core.features.test_duel import take_turns
from tests.reading import EASY, current_row


def twice(player, button):
    player.board.wait(500)
    player.board.double_press(button)
    player.settle()


def test_a_winning_check_leaves_the_result_however_long_it_is_hammered(toy):
    player = toy(**EASY)
    player.place("6132")
    twice(player, "check")
    for down in (True, False) * 6:
        player.board.set_button("check", down)
        player.board.wait(90)
    assert player.glass.won_in() == 1
    player.press("check")
    assert player.glass.row_number() == 1


def test_a_question_about_a_row_is_not_answered(toy):
    player = toy(**EASY)
    player.place("12")
    twice(player, "check")
    assert player.glass.asking()
    player.press("check")
    assert player.glass.row_number() == 2


def test_a_duel_skips_no_hand_over_no_clues_and_no_result(toy):
    player = toy(start="duel")
    for row, after in (
        ("12345", "Black is ready"),
        ("88776", "White is ready"),
        ("11223", "Black is ready"),
        ("44556", "White is ready"),
        ("88776", "Black is ready"),
        ("11111", "Rematch"),
    ):
        player.press("place")
        player.place(row)
        twice(player, "check")
        assert player.glass.chosen().startswith(after)


def test_the_toys_next_guess_gets_no_clue(toy):
    player = toy()
    player.choose("More", "The toy guesses", "Easy", "I have one")
    player.wait_until(player.glass.guessed_row)
    player.turn(1)
    twice(player, "check")
    player.board.wait(2000)
    assert player.glass.title().startswith("Row 2")


def test_a_knob_that_slips_between_the_presses_does_not_give_up(toy):
    player = toy(**EASY)
    player.play("1122")
    player.hold("check")
    player.point_at("Give up")
    board = player.board
    board.wait(500)
    board.press("knob")
    board.set_button("knob", True)
    board.wait(30)
    board.click(1)
    board.wait(30)
    board.set_button("knob", False)
    player.settle()
    assert player.glass.title() == "Give up?"


@pytest.mark.parametrize("button", ["place", "knob"])
def test_quick_presses_in_a_menu_and_in_a_row_all_count(toy, button):
    player = toy()
    player.point_at("Play")
    twice(player, button)
    twice(player, button)
    assert current_row(player) == "11.."


@pytest.mark.parametrize(
    ("steps", "won"), [("press check\n" * 2, False), ("double-press check", True)]
)
def test_a_scripts_press_is_deliberate(steps, won):
    script = (
        "turn -1\npress place\nturn 1\npress place\nturn 2\npress place\nturn -1\npress place\n"
    )
    with VirtualBoard(settings_for(**EASY)) as board:
        run_script(board, parse_script((script + steps).encode()))
        assert ("CRACKED!" in " ".join(board.wires.oled.text())) == won


@pytest.mark.parametrize("way", ["Back to the game", "Finish later", "another player"])
def test_a_row_that_was_left_full_is_not_played_on_the_way_back_to_it(toy, way):
    player = toy(sleep_minutes=1)
    if way == "another player":
        player.choose("Players", "Add a player", "Heart")
    player.choose("Play", "Easy")
    player.place("1234")
    if way == "another player":
        player.board.wait(70_000)
        player.board.power_cycle()
    else:
        player.hold("check")
        player.point_at(way)
    if way == "Finish later":
        player.press("place")
        player.point_at("Continue")
    twice(player, "check")
    assert player.glass.row_number() == 1 and current_row(player) == "1234"


def test_a_full_row_is_not_played_on_the_way_back_from_a_duels_other_half(toy):
    player = toy(start="duel")
    take_turns(player, "12345", "88776")
    player.press("place")
    player.place("23456")
    player.hold("history")
    twice(player, "check")
    assert player.glass.side() == "white" and current_row(player) == "23456"


def test_a_double_press_that_wakes_the_toy_does_not_play_the_waiting_row(toy):
    player = toy(sleep_minutes=1, **EASY)
    player.place("1234")
    player.board.wait(62_000)
    twice(player, "check")
    assert player.glass.row_number() == 1
    player.press("check")
    assert player.glass.row_number() == 2
