"""Reasons on the toy: in a game, in a puzzle and in the review."""

from itertools import permutations

import pytest

from codebreaker_core import puzzles
from codebreaker_core.rules import LEVELS
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_host.driving.player import pegs, typed
from tests.core.features.test_notes import friends_game, is_struck, note


def why(player):
    player.hold("left")
    player.wait_until(lambda: player.glass.fact() or player.glass.says("No new fact"))
    return player.glass.fact()


def holds(code, kind, colour, slot):
    true = colour in code if slot is None else code[slot] == colour
    return true == (kind in ("present", "at"))


def test_reasons_are_proved_by_their_rows_and_lead_to_the_code(toy):
    rows, secret = ("1234", "2345", "6152", "5641"), pegs("2546")
    player = friends_game(toy())
    player.play(*rows)
    player.hold("history")
    seen = set()
    while fact := why(player):
        assert fact not in seen
        seen.add(fact)
        proof = [pegs(rows[row]) for row in fact[3]]
        for code in map(bytes, permutations(range(1, 7), 4)):
            fits = all(score(code, row) == score(secret, row) for row in proof)
            assert not fits or holds(code, *fact[:3])
        player.press("place")
    player.press("history", "check")
    assert player.glass.won_in() == 5
    assert player.glass.says("with help")


def test_only_the_rows_of_the_proof_are_lit_and_the_knob_names_them(toy):
    player = friends_game(toy())
    player.play("2244", "1133", "1256")
    player.hold("history")
    note(player, 1, 0, "place")
    assert why(player) == ("absent", 3, None, (1,))
    lit = [row for row in player.board.wires.panel.colours()[3:] if any(map(any, row))]
    assert [len(set(row[:4])) for row in lit] == [2]
    player.turn(1)
    assert player.glass.listed_rows() == ["1133"]
    player.press("history", "history")
    assert not is_struck(player, 3)


def test_a_fact_that_is_noted_and_rubbed_out_stays_out_of_the_save(toy):
    player = friends_game(toy())
    player.play("1133")
    player.hold("history")
    assert why(player)[:2] == ("absent", 1)
    player.press("place")
    note(player, 1, 0, "place")
    player.press("history")
    player.board.power_cycle()
    assert not is_struck(player, 1)


def test_a_press_cancels_and_the_count_goes_on(toy):
    rows, secret = ("1234567", "2A48596", "7364A21", "89A1572", "4638517"), "1A3A5A7"
    player = friends_game(toy(), "Extreme", secret)
    player.play(*rows)
    player.hold("history")
    before = player.board.saved()
    player.board.set_button("left", True)
    player.board.wait_for(lambda: player.glass.says("Thinking"), 2000, "think")
    player.board.set_button("left", False)
    player.press("place")
    player.board.wait(3000)
    assert player.glass.notes() == "." * 10
    assert player.board.saved() == before
    assert why(player)
    player.press("place", "history")
    player.wait_for_coach()
    history = [(pegs(row), score(pegs(secret), pegs(row))) for row in rows]
    assert player.glass.codes_left() == advise(LEVELS["extreme"], history)[1]


def test_no_reasons_where_there_are_no_hints(toy):
    player = toy(start="easy", secret="2546")
    player.hold("check")
    with pytest.raises(LookupError):
        player.point_at("Why?")
    player = toy()
    player.choose("Settings")
    player.dial("Hints", "off")
    player.press("history")
    player.choose("Play", "Easy")
    player.hold("check")
    player.choose("Why?")
    assert player.glass.says("Hints are turned off")


def test_a_puzzles_hint_costs_a_star_once(toy):
    player = toy()
    player.choose("Puzzles")
    player.turn(199)
    player.press("place")
    first = why(player)
    player.press("history")
    assert player.glass.stars() == 2
    player.board.power_cycle()
    assert why(player) == first
    player.press("place")
    player.board.power_cycle()
    assert player.glass.stars() == 2
    assert why(player) != first
    player.press("history")
    player.hold("place", 1600)
    player.play(typed(advise(*puzzles.load(200))[0]))
    assert player.glass.says("SOLVED") and player.glass.stars() == 1


def test_the_review_names_the_first_row_that_ignored_a_fact(toy):
    player = friends_game(toy())
    player.play("1133", "2456", "2536", "1546", "2546")
    player.choose("Review")
    player.wait_for("Row 3 ignored a fact")
    player.turn(2)
    assert player.glass.title().startswith("↻ Row 3 !")
    player.wait_until(player.glass.fact)
    assert player.glass.fact() == ("absent", 3, None, (0,))


def test_the_review_finds_no_fault_with_rows_that_could_have_been_the_code(toy):
    player = friends_game(toy())
    player.play("1133", "2456", "2546")
    player.choose("Review")
    for _ in range(10):
        player.board.wait(1000)
        assert not player.glass.says("ignored")
