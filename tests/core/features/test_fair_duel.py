"""A duel in which each side has chosen its level, and the score that is kept."""

import pytest

from tests.core.features.test_duel import take_turns
from tests.reading import GRIDS, current_row

CODES = {"5 pegs": "88776", "Starter": "421", "Easy": "6543", "Classic": "6655"}


@pytest.mark.parametrize("grid", GRIDS)
def test_each_side_cracks_its_own_level_and_keeps_it_in_a_rematch(toy, grid):
    player = toy(grid=grid)
    player.choose("Duel", "Fair duel", "Two players", "Starter", "5 pegs")
    take_turns(player, "88776", "421", "123", "88611")
    assert player.glass.duel_clues() == [0x21] and player.glass.says("○●✗")
    player.board.power_cycle()
    take_turns(player, "421", "11111")
    assert player.glass.duel_result() == "white"
    player.wait_until(player.glass.duel_codes)
    assert player.glass.duel_codes() == ["88776", "421"]
    player.choose("Rematch")
    take_turns(player, "123", "12345", "11111", "123")
    assert (player.glass.duel_result(), player.glass.duel_score()) == ("black", [2, 0])


def test_a_code_must_keep_the_rules_of_the_level_that_the_other_side_chose(toy):
    player = toy()
    player.choose("Duel", "Fair duel", "Two players", "Classic", "Easy")
    take_turns(player, "1123")
    assert player.glass.setting_code()
    player.hold("place", 1700)
    player.play("1234")
    take_turns(player, "1111", "1111", "1235")
    assert player.glass.duel_result() == "white"


@pytest.mark.parametrize("side", ["White", "Black"])
@pytest.mark.parametrize(
    ("level", "mine"), [("Starter", "5 pegs"), ("Easy", "Starter"), ("Classic", "Easy")]
)
def test_the_computer_cracks_any_level(toy, side, level, mine):
    player = toy()
    player.choose("Duel", "Fair duel", "Computer: master", side, mine, level)
    player.play(CODES[level])
    for number in range(1, 7):
        player.wait_until(lambda wanted=(number, 10): player.glass.progress() == wanted)
        player.play("1" * len(CODES[mine]))
        player.wait_for_coach()
        if player.glass.duel_result():
            break
        player.choose("Go on")
    assert player.glass.duel_result() == ("black" if side == "White" else "white")


def white_wins(player):
    take_turns(player, "12345", "88776", "88776", "11111")
    return player.glass.duel_score()


def test_the_score_outlasts_the_result_and_a_restart_until_it_is_reset(toy):
    player = toy()
    player.choose("Duel", "Two players")
    assert white_wins(player) == [1, 0]
    player.press("history")
    player.board.power_cycle()
    player.choose("Duel", "Computer: clever", "White")
    player.play("12345")
    player.give_up("Resign")
    assert player.glass.duel_score() == [0, 1]
    player.choose("Main menu", "Duel", "Two players")
    assert white_wins(player) == [2, 0]
    player.choose("New score", "Yes")
    assert player.glass.duel_score() == [0, 0]
    player.choose("Main menu", "Duel", "Two players")
    assert white_wins(player) == [1, 0]


def test_two_players_have_one_score_whoever_begins_and_a_guest_has_another(toy):
    player = toy()
    player.choose("Players", "Add a player", "Heart")
    player.board.power_cycle()
    player.choose("Rocket", "Duel", "Two players", "Heart")
    assert player.glass.says("Rocket: White")
    white_wins(player)
    assert player.glass.says("Rocket 1 : 0 Heart")
    player.board.power_cycle()
    player.choose("Heart", "Duel", "Two players", "Rocket")
    player.board.power_cycle()
    player.choose("Heart")
    white_wins(player)
    assert player.glass.says("Heart 1 : 1 Rocket")
    player.choose("Main menu", "Duel", "Two players", "A guest")
    assert white_wins(player) == [1, 0]


def test_starter_against_the_computer_has_a_hint_that_fits_the_junior_clues(toy):
    player = toy()
    player.choose("Duel", "Fair duel", "Computer: beginner", "White", "Starter", "5 pegs")
    player.play("88776", "111")
    player.wait_until(player.glass.duel_clues)
    player.press("place")
    marks = player.glass.junior_marks()
    player.hold("check")
    player.choose("Hint")
    assert player.glass.hint() == "code" and player.glass.progress() == (2, 10)
    hint = current_row(player)
    assert len(set(hint) - {"."}) == 3 and hint.find("1") == marks.find("●")
