"""A toy that a family shares, and games that are put down for later."""

import pytest

from codebreaker_core.saves.players import Players
from codebreaker_core.saves.save import Save
from codebreaker_host.virtual.memory import PlainStore
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import leave_alone
from tests.core.saves.test_family import fill
from tests.core.saves.test_saves import SAMPLE
from tests.core.shell.test_faults import break_the_piezo_driver
from tests.reading import EASY, current_row, entries, inks, played_rows, record_of, set_options

WHO = "Who is playing?"


def add(player, name):
    player.choose("Players", "Add a player", name)


def restart(player):
    player.board.power_cycle()
    player.settle()


def put_down(player):
    player.hold("check")
    player.choose("Finish later")
    assert player.glass.at_main_menu()


def leave_a_hard_game(player):
    player.choose("Play", "Hard")
    player.play("112233", "445566")
    player.place("78")
    put_down(player)


def test_a_game_put_down_outlasts_a_puzzle_a_duel_and_a_restart(toy):
    player = toy()
    assert "Continue" not in entries(player)
    leave_a_hard_game(player)
    assert player.glass.says("Kept for later")
    player.choose("Puzzles")
    player.press("place")
    player.play("222")
    player.choose("Main menu", "Duel", "Two players")
    take_turns(player, WHITE, BLACK, BLACK, "11111")
    player.choose("Main menu")
    restart(player)
    assert record_of(player, "Hard")["Played"] == "0"
    player.choose("Continue")
    assert player.glass.progress() == (3, 20) and current_row(player) == "78...."
    assert [row for row, _ in played_rows(player)] == ["112233", "445566"]


def test_one_game_of_each_kind_can_wait(toy):
    player = toy()
    leave_a_hard_game(player)
    player.choose("Puzzles")
    player.press("place")
    player.place("2")
    put_down(player)
    player.choose("More", "The toy guesses", "Classic")
    player.press("place")
    player.give_clue(0x11)
    player.wait_until(player.glass.guessed_row)
    put_down(player)
    player.choose("Duel", "Two players")
    take_turns(player, WHITE, BLACK, "11111")
    player.press("place")
    put_down(player)
    player.choose("Continue")
    assert entries(player) == ["My game", "Duel", "Puzzles", "The toy guesses", "Back"]
    player.choose("Puzzles")
    assert current_row(player) == "2.."
    put_down(player)
    player.choose("Continue", "Duel")
    assert player.glass.says("Black") and not player.glass.in_game()  # the hand-over comes first


@pytest.mark.parametrize("way", [("Play", "Easy"), ("More", "House rules")])
def test_a_new_game_asks_first_and_counts_the_waiting_one_as_lost(toy, way):
    player = toy()
    leave_a_hard_game(player)
    player.choose(*way)
    assert player.glass.says("A game is waiting")
    player.press("place")
    assert player.glass.progress() == (3, 20)
    put_down(player)
    player.choose(*way, "New game", *["Start"] * (way[0] == "More"))
    assert player.glass.row_number() == 1
    player.give_up()
    player.choose("Main menu")
    assert "Continue" not in entries(player)
    record = record_of(player, "Hard")
    assert (record["Played"], record["Won"]) == ("1", "0")


def test_a_waiting_game_stays_until_the_new_one_begins(toy):
    player = toy()
    leave_a_hard_game(player)
    player.choose("More", "House rules", "New game", "Back", "Back", "Continue")
    assert player.glass.progress() == (3, 20)


def test_an_old_save_becomes_the_first_players(toy):
    player = toy(SAMPLE)
    put_down(player)
    add(player, "Tree")
    assert player.glass.title() == "Tree" and "Continue" not in entries(player)
    assert record_of(player, "Easy")["Played"] == "0"
    player.choose("Players", "Rocket")
    assert record_of(player, "Easy")["Fewest rows"] == "2"
    player.choose("Continue")
    assert player.glass.progress() == (3, 20)


def test_power_on_asks_who_is_playing_and_each_finds_their_own_game(toy):
    player = toy()
    add(player, "Heart")
    set_options(player, Junior="on")
    player.choose("Play", "Easy")
    player.play("1123")
    restart(player)
    assert player.glass.title() == WHO and player.glass.chosen() == "Heart"
    player.press("history")
    assert entries(player) == ["Heart", "Rocket"]
    player.choose("Rocket", "Settings")
    assert player.point_at("Junior").endswith("off")
    player.press("history")
    player.choose("Play", "Hard")
    restart(player)
    player.choose("Heart")
    assert player.glass.progress() == (2, 10)
    restart(player)
    player.press("place")
    assert player.glass.progress() == (2, 10)


def test_each_picture_has_a_colour_and_a_shape_of_its_own(toy):
    player = toy()
    player.choose("Players", "Change my picture")
    colours, shapes = set(), set()
    for _ in range(6):
        lights = [light for row in player.board.wires.panel.colours() for light in row]
        colours.add(max(lights))
        shapes.add(tuple(map(any, lights)))
        assert len(set(lights)) == 2, inks(player)
        player.turn(1)
    assert len(colours) == len(shapes) == 6


def test_waking_asks_too_and_the_last_player_finds_all_as_it_was(toy):
    player = toy(sleep_minutes=1)
    add(player, "Car")
    player.choose("Play", "Easy")
    player.place("12")
    for _ in range(2):
        leave_alone(player, 65)
        player.press("place")
        assert player.glass.title() == WHO
    player.press("place")
    assert current_row(player) == "12.."
    leave_alone(player, 65)
    player.press("place")
    player.choose("Rocket")
    assert player.glass.title() == "Rocket"
    player.choose("Players", "Car")
    assert current_row(player) == "12.."


def test_a_restart_after_a_fault_does_not_ask(toy):
    player = toy()
    add(player, "Car")
    player.choose("Play", "Easy")
    restart(player)
    sound = player.board.drive["hardware/device.py"]
    player.press("place")
    break_the_piezo_driver(player, "1 / 0")
    player.press("place", "place")
    assert player.glass.says("ZeroDivisionError")
    player.board.drive["hardware/device.py"] = sound
    player.board.wait(6000)
    assert player.glass.progress() == (1, 10)


def test_a_new_player_keeps_the_language_and_each_has_their_own_from_then_on(toy):
    player = toy()
    add(player, "Heart")
    player.choose("Settings")
    player.point_at("Language")
    player.press("right", "history")
    player.turn(-1)
    player.press("place")
    player.turn(1)
    player.press("place", "place")
    restart(player)
    assert player.glass.title() == "Кой играе?"
    player.turn(1)
    player.press("place")
    assert player.glass.title() == "Rocket"


def test_removing_asks_first_and_one_player_left_is_not_asked(toy):
    player = toy()
    add(player, "Heart")
    add(player, "Moon")
    leave_a_hard_game(player)
    player.choose("Players")
    assert "Add a player" not in entries(player)
    player.choose("Remove a player")
    player.point_at("Moon")
    player.board.double_press("place")
    player.settle()
    assert player.glass.title() == "Remove Moon?"
    player.press("place")
    assert "Moon" in entries(player)
    player.choose("Remove a player", "Moon", "Yes", "Remove a player", "Rocket", "Yes")
    assert entries(player) == ["Heart", "Add a player", "Change my picture", "Back"]
    restart(player)
    assert player.glass.title() == "CODEBREAKER"
    add(player, "Moon")
    assert "Continue" not in entries(player)


def test_a_kiosk_has_no_players_and_puts_no_game_down(toy):
    family = toy()
    add(family, "Heart")
    player = toy(family.board.saved(), kiosk="yes")
    assert not player.glass.says(WHO)
    player.press("place")
    player.hold("check")
    assert "Give up" in entries(player) and "Finish later" not in entries(player)


def test_a_full_save_says_so_and_the_game_can_still_be_played(toy):
    store = PlainStore(toy().board.saved())
    fill(Save(store), 0)
    player = toy(bytes(store.data), **EASY)
    player.give_up()
    player.choose("Main menu")
    add(player, "Heart")
    assert player.glass.says("Save full")
    assert player.glass.in_game()  # as the first player, in the level that settings.toml starts
    player.play("1234")
    assert player.glass.says("Save full") and player.glass.row_number() == 2
    player.play("6132")
    assert player.glass.won_in() == 2
    after = Save(PlainStore(player.board.saved()))
    assert after.contents() == Save(store).contents() and Players(after).seats() == [0]


@pytest.mark.parametrize("newcomer", [False, True])
def test_a_duel_against_a_player_who_is_removed_goes_on_against_a_guest(toy, newcomer):
    player = toy()
    add(player, "Heart")
    player.choose("Duel", "Two players", "A guest")
    take_turns(player, WHITE, BLACK, BLACK, "11111")
    player.choose("Main menu", "Duel", "Two players", "Rocket")
    take_turns(player, WHITE, BLACK, "11111")
    player.press("place")
    put_down(player)
    player.choose("Players", "Rocket", "Players", "Remove a player", "Rocket", "Yes", "Back")
    if newcomer:
        add(player, "Moon")
        player.choose("Players", "Heart")
    player.choose("Continue")
    assert player.glass.title() == "Player 2: Black"
    take_turns(player, WHITE)
    assert (player.glass.duel_result(), player.glass.duel_score()) == ("black", [1, 1])
