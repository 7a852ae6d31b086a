"""Duels that were in progress when a toy with format 2 was upgraded. That release wrote both."""

from tests import SAMPLES
from tests.core.features.test_duel import take_turns
from tests.reading import current_row


def test_a_rematch_between_two_people_keeps_its_codes_rows_draft_and_score(toy):
    player = toy((SAMPLES / "version2-duel.save").read_bytes())
    assert player.glass.title() == "Player 1: Black"
    player.press("place")
    assert player.glass.clues() == {1: 0x14} and current_row(player) == "12..."
    player.hold("place", 1700)
    take_turns(player, "12345")
    assert player.glass.duel_clues() == [0x40, 0x50]
    assert (player.glass.duel_result(), player.glass.duel_score()) == ("black", [2, 0])
    player.wait_until(player.glass.duel_codes)
    assert player.glass.duel_codes() == ["12345", "88776"]


def test_a_duel_against_the_computer_keeps_its_side_and_its_rows(toy):
    player = toy((SAMPLES / "version2-computer-duel.save").read_bytes())
    player.wait_until(lambda: player.glass.side() == "black")
    player.wait_for_coach()
    assert player.glass.clues() == {1: 0} and player.glass.codes_left() == 5**5
    player.give_up("Resign")
    assert player.glass.says("You: 0 Toy: 1")
    player.wait_until(player.glass.duel_codes)
    assert player.glass.duel_codes()[1] == "12345"
