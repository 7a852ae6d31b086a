"""Puzzles, the tutorial, junior clues, house rules, a friend's code and numbered games."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker_core import puzzles
from codebreaker_core.numbered import numbered_secret
from codebreaker_core.scoring import score
from codebreaker_core.solo import junior_marks
from codebreaker_core.solver import advise
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import pegs, typed
from tests.reading import current_row, entries, record_of, set_options

PINNED = [
    ("easy", 0, "6245"),
    ("easy", 2026, "2351"),
    ("easy", 9999, "6213"),
    ("medium", 0, "21475"),
    ("medium", 2026, "48716"),
    ("medium", 9999, "36472"),
    ("hard", 0, "241649"),
    ("hard", 2026, "513449"),
    ("hard", 9999, "347729"),
    ("extreme", 0, "7136A69"),
    ("extreme", 2026, "8484118"),
    ("extreme", 9999, "33566A3"),
    ("classic", 0, "6614"),
    ("classic", 2026, "4645"),
    ("classic", 9999, "6623"),
]


def test_a_wrong_answer_names_a_row_and_costs_a_star_across_a_power_cut(toy):
    rules, history = puzzles.load(1)
    answer = advise(rules, history)[0]
    wrong = bytes([answer[0] % rules.colours + 1]) + answer[1:]
    player = toy()
    player.choose("Puzzles")
    player.press("place")
    player.play(typed(wrong))
    player.wait_until(lambda: player.glass.says("would be"), 5000)
    row = player.glass.named_row()
    assert score(wrong, history[row - 1][0]) != history[row - 1][1]
    player.board.power_cycle()
    player.play(typed(answer))
    assert player.glass.says("solved")
    assert (player.glass.puzzle_number(), player.glass.stars()) == (1, 2)
    player.board.power_cycle()
    player.choose("Puzzles")
    assert (player.glass.puzzle_number(), player.glass.total_stars()) == (2, 2)


def test_the_tutorial_leads_the_menu_until_it_is_done(toy):
    player = toy()
    assert player.glass.chosen() == "Learn to play"
    list(tour.tutorial(player))
    player.board.power_cycle()
    assert player.glass.chosen() == "Play" and "Learn to play" not in entries(player)


def test_the_tutorial_resumes_at_its_step(toy):
    player = toy()
    player.press("place")
    player.play("123")
    player.board.power_cycle()
    assert player.glass.says("Right place!")


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("5525", "2255", [1, 2, 1, 0]),
        ("1234", "1111", [0, 2, 2, 2]),
        ("1123", "3.11", [1, 2, 1, 1]),
    ],
)
def test_junior_marks_count_repeats(secret, guess, marks):
    assert list(junior_marks(pegs(secret), pegs(guess))) == marks


@given(*(st.lists(st.integers(low, 4), min_size=6, max_size=6).map(bytes) for low in (1, 0)))
def test_junior_marks_add_up_to_the_clue(secret, guess):
    marks = junior_marks(secret, guess)
    assert 16 * marks.count(0) + marks.count(1) == score(secret, guess)


def test_junior_games_have_no_coach_and_their_own_statistics(toy):
    player = toy()
    set_options(player, Junior_clues="on")
    player = toy(player.board.saved(), start="easy", secret="6132")
    player.play("1234")
    player.board.wait(2000)
    assert player.glass.in_game() and not (player.glass.codes_left() or player.glass.counting())
    player.board.power_cycle()
    player.play("6132")
    player.choose("Main menu")
    assert record_of(player, "Easy")["Played"] == "0"
    assert record_of(player, "Junior Easy")["Played"] == "1"


def test_house_rules_are_played_coached_and_resumed(toy):
    player = toy()
    player.choose("More", "House rules")
    for dial, value in (("Pegs", "7"), ("Colours", "2"), ("Rows", "12")):
        player.dial(dial, value)
    limits = set()
    for _ in range(9):
        player.point_at("Same colour")
        limits.add(player.glass.value())
        player.press("right")
    assert limits == set("4567")
    player.choose("Start")
    player.play("1111111")
    player.board.power_cycle()
    assert player.glass.progress() == (2, 12)
    while not player.glass.won_in():
        player.hold("left")
        player.wait_until(player.glass.hint)
        assert set(current_row(player)) <= set("12")
        player.press("check")


def test_a_friends_code_must_keep_the_levels_limit_and_is_resumed(toy):
    player = toy()
    player.choose("More", "A friend", "Hard")
    player.play("111234")
    assert "twice" in player.glass.notice()
    player.hold("place", 1600)
    player.play("112234")
    player.press("place")
    player.play("123456")
    player.board.power_cycle()
    player.play("112234")
    assert player.glass.won_in() == 2


@pytest.mark.parametrize(("level", "number", "secret"), PINNED)
def test_numbered_games_never_change(level, number, secret):
    assert typed(numbered_secret(level, number)) == secret


def test_a_numbered_game_is_dialled_and_resumed(toy):
    player = toy()
    player.choose("More", "Numbered game", "Medium")
    for digit in (2, 0, 2, 6):
        player.turn(digit)
        player.press("place")
    player.play("11223")
    player.board.power_cycle()
    player.play(typed(numbered_secret("medium", 2026)))
    assert player.glass.won_in() == 2


@pytest.mark.parametrize("retyped", [True, False])
def test_after_a_wrong_answer_the_right_one_can_be_typed_whole_or_made_from_it(toy, retyped):
    rules, history = puzzles.load(1)
    answer = advise(rules, history)[0]
    wrong = bytes([answer[0] % rules.colours + 1]) + answer[1:]
    player = toy()
    player.choose("Puzzles")
    player.press("place")
    player.play(typed(wrong))
    assert current_row(player) == typed(wrong)
    if not retyped:
        player.press("right")  # from the last slot to the first
    player.play(typed(answer if retyped else answer[:1]))
    assert player.glass.says("solved") and player.glass.stars() == 2
