"""Slips of the hand, second thoughts, and visitors who try things."""

import pytest

from tests.core.features.test_coach import friends_game
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import (
    KIOSK,
    OPEN_KIOSK,
    crack,
    keeper_chord,
    leave_alone,
    win_and_sign,
)
from tests.reading import EASY, SECRETS, current_row, entries, played_rows, set_options


def push_and_slip(player):
    player.board.set_button("knob", True)
    player.board.wait(40)
    player.board.turn(1)
    player.board.set_button("knob", False)
    player.settle()


def test_a_knob_that_slips_chooses_the_entry_and_the_puzzle_it_was_on(toy):
    player = toy()
    player.point_at("Puzzles")
    push_and_slip(player)
    assert player.glass.puzzle_number() == 1
    push_and_slip(player)
    assert player.glass.puzzle_number() == 1 and player.glass.colour()


def test_a_knob_that_slips_keeps_the_letter_it_was_on(toy):
    player = toy(**OPEN_KIOSK)
    player.press("place")
    crack(player)
    player.choose("High score")
    push_and_slip(player)
    player.press("check")
    assert list(player.glass.table()) == ["AAA"]


def test_place_that_went_down_before_a_spinner_opened_keeps_its_first_digit(toy):
    player = toy()
    player.choose("More", "Numbered game")
    player.board.set_button("place", True)
    player.board.wait(50)
    player.press("check")
    player.board.set_button("place", False)
    player.settle()
    player.press("check")
    assert player.glass.says("Game 0000")


def test_history_does_not_leave_a_duel_at_a_hand_over(toy):
    player = toy(start="duel")
    take_turns(player, WHITE, BLACK)
    player.press("history")
    assert player.glass.chosen() == "White is ready"


def test_a_hint_that_comes_late_leaves_the_players_own_pegs(toy):
    player = toy()
    friends_game(player, "extreme")
    player.play("1122334")
    player.board.hold("left", 610)
    assert player.glass.says("thinking")
    player.board.press("place")
    player.wait_for_coach()
    player.board.wait(20_000)
    assert current_row(player) == "4......"


def test_a_hold_that_is_given_up_takes_its_bar_away(toy):
    player = toy(**EASY)
    player.board.set_button("right", True)
    player.board.wait(400)
    assert player.glass.holding()
    player.board.set_button("right", False)
    player.settle()
    assert not player.glass.holding()


def test_a_notice_goes_by_itself_or_at_the_next_gesture(toy):
    player = toy(**EASY)
    for then in (lambda: player.board.wait(3200), lambda: player.turn(1)):
        player.press("history")
        player.board.wait(500)
        assert player.glass.says("no rows")
        then()
        assert not player.glass.says("no rows")


def test_a_gesture_brings_a_dimmed_toy_back_to_its_brightness(toy):
    player = toy(sleep_minutes=1)
    wires = player.board.wires
    light = wires.panel.milliamps()
    leave_alone(player, 35)
    assert wires.panel.milliamps() < light and wires.oled.contrast < 100
    player.press("history")  # which leaves the same picture
    assert wires.panel.milliamps() == light and wires.oled.contrast > 200


def test_back_from_a_mode_finds_the_more_menu_where_it_was(toy):
    player = toy()
    player.choose("More", "Statistics")
    player.press("history")
    assert player.glass.chosen() == "Statistics"


def test_playing_again_after_a_friends_code_asks_for_another(toy):
    player = toy()
    friends_game(player, "easy")
    player.play(SECRETS["easy"])
    player.choose("Play again")
    assert player.glass.chosen() == "Easy"


def test_leaving_the_guide_half_way_gives_the_knob_back(toy):
    player = toy()
    player.choose("More", "Self-test", "Set-up guide")
    player.press("history")
    player.turn(1)
    assert player.glass.chosen().startswith("Buttons")


def test_a_puzzle_is_always_worth_a_star(toy):
    player = toy()
    player.choose("Puzzles")
    player.press("place")
    for row, stars in (("123", 2), ("132", 1), ("213", 1), ("231", 1)):
        player.play(row)
        assert player.glass.named_row()
        player.hold("place", 1600)
        assert player.glass.stars() == stars


def test_the_lesson_does_not_take_a_wrong_peg(toy):
    player = toy()
    player.choose("Learn to play")
    player.place("13")
    assert current_row(player) == "1.." and player.glass.says("turn to yellow")


def test_no_slip_in_the_lesson_plays_a_row_or_clears_one(toy):
    player = toy()
    player.choose("Learn to play")
    player.play("123")
    player.press("place", "place", "place")
    player.place("1")
    player.press("history", "check", "check", "left", "right")
    player.hold("place", 1600)
    assert current_row(player) == "1.." and played_rows(player) == [("123", 0x11)]


@pytest.mark.parametrize("sound", ["on", "off"])
def test_a_visitor_cannot_undo_the_keepers_silence_or_change_the_brightness(toy, sound):
    player = toy(**KIOSK)
    keeper_chord(player)
    set_options(player, Sound=sound)
    player.press("history", "place")
    player.hold("check")
    offered = entries(player)
    assert ("Sound" in offered) == (sound == "on") and "Brightness" not in offered


def test_what_a_visitor_changes_in_the_pause_menu_ends_with_the_visit(toy):
    player = toy(kiosk_seconds=20, **KIOSK)
    player.press("place")
    player.hold("check")
    player.dial("Theme", "Vivid")
    player.press("history")
    leave_alone(player, 25)
    player.press("place")
    player.hold("check")
    assert player.point_at("Theme").endswith("Classic")


def test_a_tie_in_the_high_scores_goes_to_the_newcomer(toy):
    player = toy(**OPEN_KIOSK)
    win_and_sign(player, [], 1)
    assert win_and_sign(player, [], 2) == [["CAA", "1"], ["BAA", "1"]]


def test_two_stuck_buttons_do_not_open_the_keepers_menu_after_a_visit(toy):
    player = toy(kiosk_seconds=20, **KIOSK)
    player.press("place")
    player.board.set_button("left", True)
    player.board.set_button("right", True)
    leave_alone(player, 25)  # as they stick, they are the keeper's chord, once
    for _ in range(50):
        player.board.wait(100)
        assert not player.glass.chosen() and not player.glass.in_game()


def test_an_empty_kiosk_asks_nobody_whether_they_are_still_there(toy):
    player = toy(kiosk_seconds=20, **KIOSK)
    leave_alone(player, 15)
    assert not player.glass.says("still there")


def press_twice(player, button):
    player.board.double_press(button)
    player.settle()


def test_a_double_press_on_finish_later_opens_nothing_from_the_main_menu(toy):
    player = toy(**EASY)
    player.play("1122")
    player.hold("check")
    player.point_at("Finish later")
    press_twice(player, "place")
    assert player.glass.at_main_menu() and player.glass.says("Kept for later")


def test_a_double_press_that_begins_a_visit_places_no_peg(toy):
    player = toy(**KIOSK)
    press_twice(player, "place")
    assert current_row(player) == "...."


def test_a_double_press_on_yes_does_not_ask_again(toy):
    player = toy(pin_solved=22, **KIOSK)
    keeper_chord(player)
    player.choose("Open the lock")
    player.point_at("Yes")
    press_twice(player, "place")
    assert player.board.output(22) and player.glass.title() == "KEEPER"


def test_finding_every_clue_right_goes_back_to_the_toys_guess(toy):
    player = toy()
    player.choose("More", "The toy guesses", "Classic", "I have one")
    player.give_clue(0x10)
    player.wait_until(player.glass.guessed_row)
    before = player.lines
    player.hold("check")
    player.choose("Fix a clue")
    press_twice(player, "right")
    assert player.lines == before
