"""The toy guesses, and the test gives the clues."""

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.saves.progress import Progress
from codebreaker_core.saves.save import Save
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import pegs, typed
from codebreaker_host.virtual.memory import PlainStore


def begin(player, level="Classic"):
    player.choose("More", "The toy guesses", level, "I have one")
    return player


def next_guess(player):
    player.wait_until(lambda: player.glass.guessed_row() or player.glass.chosen())
    assert not player.glass.garbled(), player.screen
    return player.glass.guessed_row()


def answer_truly(player, secret):
    while guess := next_guess(player):
        player.give_clue(score(pegs(secret), pegs(guess)))


def own_row(player, row, clue):
    next_guess(player)
    player.hold("left")
    player.play(row)
    player.give_clue(clue)


@pytest.mark.parametrize(
    ("level", "secret"), [("Classic", "6614"), ("Starter", "421"), ("Hard", "992418")]
)
def test_it_cracks_a_code_that_it_is_never_told(toy, level, secret):
    player = begin(toy(), level)
    answer_truly(player, secret)
    assert player.glass.says("Cracked in")
    player.board.power_cycle()
    assert player.glass.at_main_menu()


def test_it_advises_on_rows_of_ones_own_across_a_power_cut(toy):
    player = begin(toy())
    own_row(player, "1236", 0x12)
    next_guess(player)
    player.board.power_cycle()
    assert next_guess(player) == typed(advise(LEVELS["classic"], [(pegs("1236"), 0x12)])[0])
    assert player.glass.title() == "Row 2 132 codes"


def test_it_offers_only_the_clues_that_may_be_wrong_and_takes_a_correction(toy):
    player = begin(toy())
    for row, clue in (("1111", 0), ("6666", 0x20), ("1122", 0), ("2222", 0x10)):
        own_row(player, row, clue)
    next_guess(player)
    assert player.glass.says("No code fits A clue is wrong")
    player.press("place")
    offered = []
    for _ in range(3):
        offered.append(player.glass.named_row())
        player.turn(1)
    assert offered == [4, 3, 4]
    player.turn(1)
    player.press("place")
    player.give_clue(0)
    player.board.power_cycle()
    answer_truly(player, "6634")
    assert player.glass.says("Cracked in")


def test_a_win_that_an_earlier_clue_rules_out_is_a_contradiction(toy):
    player = begin(toy())
    own_row(player, "1111", 0)
    own_row(player, "1234", 0x40)
    next_guess(player)
    assert player.glass.says("No code fits")


def test_the_dial_takes_no_more_marks_than_pegs(toy):
    player = begin(toy())
    next_guess(player)
    player.press("right")
    player.turn(-1)
    assert player.last_clue() == 0x04
    player.press("left")
    player.turn(3)
    assert player.last_clue() == 0x31


def test_changing_dials_while_place_is_down_adds_no_marks(toy):
    player = begin(toy())
    first = next_guess(player)
    player.turn(3)
    player.board.set_button("place", True)
    player.board.wait(50)
    player.board.press("right")
    player.board.set_button("place", False)
    player.settle()
    assert next_guess(player) == first
    player.press("check")
    assert Progress(Save(PlainStore(player.board.saved()))).notes() == b"\x30"


def test_it_is_beaten_when_the_rows_run_out(toy):
    player = begin(toy(), "Starter")
    for row in ("111", "11.", "1..", ".1.", "..1", "111"):
        own_row(player, row, 0)
    player.wait_for("You beat me")
    player.choose("Main menu")
    assert player.glass.at_main_menu()


def test_back_keeps_its_place_in_the_menu(toy):
    player = toy()
    player.choose("More")
    player.turn(8)
    assert player.glass.chosen() == "Back"
    player.choose("The toy guesses")
    player.press("history")
    assert player.glass.chosen() == "The toy guesses"


def test_a_clue_that_ended_the_game_can_be_corrected_and_no_row_is_lost(toy):
    player = begin(toy())
    own_row(player, "1236", 0x12)
    own_row(player, "1423", 0x40)
    player.wait_for("Cracked in 2")
    player.press("history", "place")
    player.give_clue(0x12)
    guess = next_guess(player)
    player.board.power_cycle()
    assert next_guess(player) == guess
    _, left = advise(LEVELS["classic"], [(pegs("1236"), 0x12), (pegs("1423"), 0x12)])
    assert player.glass.title() == f"Row 3 {left} codes"


def test_ones_own_row_awaits_its_clue_through_a_power_cut_and_a_correction(toy):
    player = begin(toy())
    own_row(player, "1236", 0x12)
    next_guess(player)
    player.hold("left")
    player.play("6655")
    player.board.power_cycle()
    assert next_guess(player) == "6655"
    player.press("history", "place")
    player.give_clue(0x11)
    next_guess(player)
    player.board.power_cycle()
    assert next_guess(player) == "6655"
    player.hold("left")
    player.press("check")
    advice = typed(advise(LEVELS["classic"], [(pegs("1236"), 0x11)])[0])
    assert next_guess(player) == advice
    player.board.power_cycle()
    assert next_guess(player) == advice


@pytest.mark.parametrize("grid", ["8x8", "16x16", "8x32"])
@pytest.mark.parametrize("level", ["Starter", "Extreme"])
def test_the_grid_shows_the_slots_and_the_colours_to_think_of(toy, grid, level):
    player = toy(grid=grid)
    player.choose("More", "The toy guesses", level)
    lit = {led for row in player.board.wires.panel.colours() for led in row if any(led)}
    assert len(lit) == LEVELS[level.lower()].colours + 1


def test_when_every_suspect_is_said_to_be_right_it_takes_the_code_and_names_the_row(toy):
    player = begin(toy())
    for row, clue in (("1111", 0x10), ("2222", 0x20), ("3333", 0x20)):  # of 1233
        own_row(player, row, clue)
    player.wait_for("No code fits")
    player.choose("Find the slip")
    player.press("right", "right", "right")
    player.play("1233")
    assert player.glass.title() == "Row 2 is wrong" and player.glass.says("●1 ○0")
    player.choose("Put it right")
    answer_truly(player, "1233")
    assert player.glass.says("Cracked in")


def test_a_last_row_from_a_wooden_board_may_have_a_gap(toy):
    player = begin(toy())
    for _ in range(LEVELS["classic"].rows - 1):
        own_row(player, "1111", 0)
    own_row(player, "22.2", 0)
    player.wait_for("You beat me!")


def test_the_toy_asks_for_each_half_of_the_clue(toy):
    player = toy()
    player.choose("More", "The toy guesses", "Easy", "I have one")
    player.wait_until(player.glass.guessed_row)
    player.turn(1)
    assert player.glass.notice() == "How many in place?"
    player.press("place")
    assert player.glass.notice() == "How many misplaced?"
