"""What new players misread, and what one duellist could learn from the other."""

import pytest

from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import leave_alone
from tests.core.ui.test_glass import with_options
from tests.reading import EASY, current_row, notes, played_rows


@pytest.mark.parametrize("clicks", [1, -1])
@pytest.mark.parametrize("moves", [(), ("left",)])
def test_check_after_a_brushed_knob_changes_no_placed_peg(toy, clicks, moves):
    player = toy(start="easy", secret="1234")
    player.place("1234")
    player.press(*moves)
    player.turn(clicks)
    player.press("check")
    assert player.glass.won_in() == 1


def test_nor_in_a_row_with_gaps(toy):
    player = toy(**EASY)
    player.place("12")
    player.press("left")
    player.turn(1)
    player.press("check", "check")
    assert played_rows(player)[0][0] == "12.."


def test_nor_in_a_duellists_code_or_guess(toy):
    player = toy(start="duel")
    for row in (WHITE, BLACK, BLACK, WHITE):
        player.press("place")
        player.place(row)
        player.turn(1)
        player.press("check")
    assert player.glass.duel_clues() == [0x50, 0x50]


def test_the_same_wrong_answer_costs_one_star_however_often_it_is_checked(toy):
    player = toy()
    player.choose("Puzzles")
    player.press("place")
    player.play("122")
    player.press("check", "check")
    player.board.power_cycle()
    player.hold("place", 1600)
    player.play("122")
    assert player.glass.named_row()
    player.hold("place", 1600)
    player.play("222")
    assert player.glass.says("solved") and player.glass.stars() == 2


def test_the_junior_legend_is_true_of_a_surplus_repeat(toy):
    player = toy(with_options(junior=1), **EASY)
    player.play("6666")
    legend = set()
    for _ in range(28):
        leave_alone(player, 4)
        legend.add(player.glass.notice())
    assert "↻+PLACE ●✗✗✗" in legend
    assert {line for line in legend if line[0] == "✗"} == {"✗ no match left"}


@pytest.mark.parametrize(
    ("rows", "clues"),
    [
        ([BLACK, "21345"], [0x50, 0x32]),
        (["87123", WHITE], [0x11, 0x50]),
        (["11111"] * 18 + ["87123", "21345"], [0x11, 0x32]),
    ],
    ids=["White wins", "Black wins", "out of rows"],
)
def test_a_duels_last_round_shows_its_clues(toy, rows, clues):
    player = toy(start="duel")
    take_turns(player, WHITE, BLACK, *rows)
    assert player.glass.duel_result() and player.glass.duel_clues() == clues


def test_black_is_told_to_look_away_only_once_the_clues_have_gone(toy):
    player = toy(start="duel")
    take_turns(player, WHITE, BLACK, "87123", "21345")
    leave_alone(player, 10)
    assert player.glass.duel_clues() == [0x11, 0x32] and not player.glass.says("look away")
    player.press("place")
    assert player.glass.says("Black, look away") and not player.glass.says("●3 ○2")


def test_a_duellists_clicks_cannot_be_counted_and_every_peg_sounds_the_same(toy):
    firsts, laters, tunes = [], [], set()
    for seed in range(4):
        player = toy(start="duel", seed=seed)
        take_turns(player, WHITE, BLACK)
        for guess in ("11111", "27183", "55555"):
            player.press("place")
            player.board.wait(500)
            log, starts = player.board.wires.record(), []
            for peg in guess:
                starts.append(player.colour())
                player.place(peg)
            assert current_row(player) == guess
            tunes.add(tuple(hertz for _, hertz in notes(log)))
            firsts.append(starts[0])
            laters += starts[1:] if guess == "11111" else []
            player.press("check")
    assert len(set(firsts)) >= 4 and len(set(laters)) >= 4
    assert len(tunes) == 1 and len(set(tunes.pop())) == 1


def test_a_small_count_always_says_codes_and_never_left(toy):
    player = toy(start="classic", secret="5525")
    counts = []
    for row in ("1134", "2266", "5552", "5255"):
        player.play(row)
        player.wait_for_coach()
        counts.append(player.glass.codes_left())
        assert player.glass.notice().endswith(("code", "codes")) and not player.glass.says("left")
    assert counts[0] == 81 and counts[-1] == 1
