"""Notes, through the toy's buttons and wires."""

from itertools import product

import pytest

from codebreaker_core.computer import Computer
from codebreaker_core.editor import RowEditor
from codebreaker_core.notes import EVERY_SLOT, Notes
from codebreaker_core.pencil import Pencil
from codebreaker_core.rules import LEVELS
from codebreaker_host.driving.player import pegs
from tests.reading import current_row, faded


def friends_game(player, level="Easy", secret="2546"):
    player.choose("More", "A friend's code", level)
    player.play(secret)
    player.press("place")
    return player


def note(player, colour, slot, button):
    """From All slots, and back there. Slot 0 is all of them."""
    player.turn(colour - player.colour())
    player.press(*["right"] * slot, button, *["left"] * slot)


def is_struck(player, colour):
    player.turn(colour - player.colour())
    return player.glass.struck()


def test_a_struck_colour_looks_struck_on_both_displays_and_can_still_be_played(toy):
    player = friends_game(toy())
    player.hold("history")
    note(player, 2, 0, "place")
    note(player, 4, 2, "place")
    assert player.glass.notes() == ".✗...."
    player.press("history")
    for struck in ({2}, {2, 4}, {2}):
        for colour in (2, 3, 4, 5, 6, 1):
            assert is_struck(player, colour) == bool(faded(player)) == (colour in struck)
        player.press("right")
    player.press("right")
    player.play("2546")
    assert player.glass.won_in() == 1
    assert not player.glass.says("with help")


def test_a_held_peg_is_in_every_row_until_it_is_let_go(toy):
    player = friends_game(toy())
    player.hold("history")
    note(player, 2, 1, "check")
    note(player, 4, 3, "check")
    player.press("history")
    player.play("13")
    assert player.last_clue() == 0x20
    player.play("51")
    assert player.last_clue() == 0x30
    player.hold("history")
    note(player, 2, 1, "check")
    player.press("history")
    assert current_row(player) == "..4."


@pytest.mark.parametrize("leaving", ["back", "pause"])
def test_notes_outlast_a_power_cut_but_not_their_game(toy, leaving):
    player = friends_game(toy())
    player.hold("history")
    note(player, 3, 0, "place")
    note(player, 5, 2, "check")
    if leaving == "back":
        player.press("history")
    else:
        player.board.wait(3200)
    player.board.power_cycle()
    assert is_struck(player, 3)
    player.play("246")
    assert player.glass.won_in() == 1
    player.choose("Main menu", "Play", "Easy")
    assert not is_struck(player, 3)


def test_a_visit_to_the_notes_is_one_write_and_a_look_is_none(toy):
    player = friends_game(toy())
    before = player.board.saved()
    player.hold("history")
    player.press("place", "place", "history")
    assert player.board.saved() == before
    player.hold("history")
    for colour in range(1, 7):
        note(player, colour, 0, "place")
    assert player.board.saved() == before
    player.press("history")
    assert 0 < sum(a != b for a, b in zip(before, player.board.saved(), strict=True)) < 32


def test_clearing_the_notes_asks_first(toy):
    player = friends_game(toy())
    player.hold("history")
    player.press("place")
    for answer, left in (("No", "✗....."), ("Yes", "......")):
        player.hold("place")
        player.choose(answer)
        assert player.glass.notes() == left


def test_each_duellist_has_their_own_notes(toy):
    player = toy()
    player.choose("Duel", "Two players")
    for code in ("12345", "54321"):
        player.press("place")
        player.play(code)
    for colour in (7, 8):
        player.press("place")
        assert not (is_struck(player, 7) or is_struck(player, 8))
        player.hold("check")
        with pytest.raises(LookupError):
            player.point_at("Why?")
        player.choose("Notes")
        note(player, colour, 0, "place")
        player.press("history")
        player.play("11111")
    player.board.power_cycle()
    for own, other in ((7, 8), (8, 7)):
        player.press("place")
        assert is_struck(player, own) and not is_struck(player, other)
        player.play("22222")


@pytest.mark.parametrize("level", ["Starter", "Medium", "Hard", "Extreme"])
def test_every_colour_and_slot_of_the_notes_is_legible(toy, level):
    player = toy()
    player.choose("Play", level)
    player.hold("history")
    for colour in range(1, LEVELS[level.lower()].colours + 1):
        assert player.colour() == colour
        player.press("place" if colour % 2 else "check")
        assert not player.glass.garbled(), player.screen
        player.press("right")
        player.turn(1)


def test_a_true_fact_is_known_once_written_and_rubs_out_no_other():
    rules, secret = LEVELS["classic"], pegs("2252")
    facts = [("present" if colour in secret else "absent", colour, None) for colour in range(1, 7)]
    for colour, slot in product(range(1, 7), range(4)):
        facts.append(("at" if secret[slot] == colour else "not at", colour, slot))
    for order in (facts, facts[::-1]):
        pencil = Pencil(rules, Notes())
        pencil.strike(2, EVERY_SLOT)
        pencil.keep(1, 0)
        for done, fact in enumerate(order, 1):
            pencil.write(*fact)
            assert all(pencil.knows(*earlier) for earlier in order[:done])


@pytest.mark.parametrize(
    "make",
    [
        lambda: RowEditor(0, 6),
        lambda: RowEditor(8, 6),
        lambda: RowEditor(4, 0),
        lambda: RowEditor(4, "6"),
        lambda: Computer("duel", 1, 0),
        lambda: Computer(LEVELS["duel"], 0, 0),
        lambda: Computer(LEVELS["duel"], 4, 0),
        lambda: Computer(LEVELS["duel"], 1, None),
    ],
)
def test_wrong_arguments_are_refused(make):
    with pytest.raises(ValueError, match="must be"):
        make()


@pytest.mark.parametrize("pause", [4_000, 61_000])
def test_a_peg_held_before_a_restart_inside_the_notes_is_in_the_row(toy, pause):
    player = friends_game(toy(sleep_minutes=1))
    player.place("12")
    player.board.wait(61_000)  # as it falls asleep, it saves the row
    player.board.power_cycle()
    player.hold("history")
    note(player, 5, 4, "check")
    player.board.wait(pause)
    player.board.power_cycle()
    assert current_row(player) == "12.5"
