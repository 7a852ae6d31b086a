"""Wherever the grid has no room for marks, the glass lists the clues of the grid's rows."""

import re

import pytest

from codebreaker_core import puzzles
from codebreaker_core.languages import CODES
from codebreaker_core.numbered import numbered_secret
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.builders import gallery
from codebreaker_host.builders.proofs import with_twins
from codebreaker_host.driving.opponent import Opponent
from codebreaker_host.driving.player import Player, pegs, typed
from codebreaker_host.virtual import VirtualBoard
from tests.core.features.test_duel import take_turns
from tests.core.features.test_guesser import answer_truly, begin
from tests.core.features.test_why import why
from tests.core.ui.test_glass import with_options
from tests.reading import inks, revealed_code

CODE, OTHER = "81725", "12348"
ROWS = "12345", "66666", "81752", "27715", "34881", "18275"
SOLO = {"start": "medium", "secret": CODE}
SCENES = []


def scene(**keys):
    """It leads to a screen, and returns the code that scores the rows there."""
    return lambda walk: SCENES.append((walk, keys)) or walk


@scene(**SOLO)
def a_row_that_is_begun(player):
    player.play(*ROWS)
    player.place("12")
    return CODE


@scene(**SOLO)
def the_notes(player):
    player.play(*ROWS)
    player.hold("history")
    return CODE


@scene(**SOLO)
def a_win(player):
    player.play(*ROWS, CODE)
    player.board.wait(8000)
    return CODE


@scene(**SOLO)
def a_loss(player):
    player.play(*ROWS, *ROWS[:4])
    return CODE


@scene(**SOLO)
def giving_up(player):
    player.play(*ROWS[:2])
    player.give_up()
    return CODE


@scene()
def a_reason(player):
    player.choose("More", "Numbered game", "Medium")
    player.press("check")
    player.play("12345", "12346", "12347")
    player.hold("history")
    while len(why(player)[3]) < 2:
        player.press("place")
    return typed(numbered_secret("medium", 0))


@scene()
def a_solved_puzzle(player):
    player.choose("Puzzles")
    while puzzles.load(player.glass.puzzle_number())[0].pegs < 5:
        player.hold("right")
    code = typed(advise(*puzzles.load(player.glass.puzzle_number()))[0])
    player.press("place")
    player.play(code)
    player.board.wait(8000)
    return code


@scene()
def a_watched_game_that_is_over(player):
    player.choose("More", "Watch it crack", "Medium")
    player.play(CODE)
    player.wait_for("Cracked in")
    player.turn(1)
    return CODE


@scene()
def the_end_of_the_toys_guessing(player):
    answer_truly(begin(player, "Medium"), CODE)
    return CODE


@scene(start="duel")
def the_other_half_of_a_duel(player):
    take_turns(player, CODE, OTHER, *(each for row in ROWS for each in ("11111", row)))
    player.press("place")
    player.hold("history")
    return CODE


def on_two_toys(player):
    """The player's code is CODE, and six rounds have been played."""
    player.choose("Duel", "Two toys", "5 pegs")
    other = Opponent(player.board, pegs(OTHER))
    other.seat.mine.name = 1  # so that the player is always White
    player.wait_until(player.glass.setting_code)
    player.play(CODE)
    for row in ROWS:
        player.wait_until(player.glass.row_number)
        other.seat.play(pegs(row))
        player.play(row[::-1])
        player.wait_until(player.glass.duel_clues)
        player.press("place")


@scene(link="yes")
def the_other_toys_rows(player):
    on_two_toys(player)
    player.hold("history")
    return CODE


@scene(link="yes")
def waiting_at_ones_code(player):
    on_two_toys(player)
    player.play("55555")
    player.board.wait(1500)
    player.turn(1)
    return CODE


@scene(link="yes")
def waiting_at_ones_rows(player):
    waiting_at_ones_code(player)
    player.press("history")
    return OTHER


@scene(link="yes")
def waiting_for_a_toy_that_has_gone(player):
    waiting_at_ones_code(player)
    player.board.pass_time = player.board.run_alone
    player.wait_for("No other toy")
    player.turn(1)
    return CODE


@scene(**SOLO)
def a_fact_that_a_row_ignored(player):
    player.play("12345", "12346", "12347", "61234", CODE)
    player.choose("Review")
    player.turn(2)
    player.wait_for("Row 3 ignored:", 60_000)
    player.turn(1)
    player.turn(-1)
    player.board.wait(2000)
    return CODE


def listed(player):
    return [int(a + b, 16) for a, b in re.findall(r"●(\d) ○(\d)", "\n".join(player.lines[2:7]))]


def scores_on_the_grid(player, code):
    """Of the rows under the box or the row being made, or else of all."""
    while any(0 < len(line.replace(" ", "")) < len(code) for line in inks(player)[3:]):
        player.board.wait(100)  # a colour that is ruled out blinks
    lines = inks(player)
    top = 0 if re.fullmatch(" *[1-9A]+ *", lines[0]) and len(lines[0].strip()) > 1 else 3
    rows = [line.strip() for line in lines[top:] if line.strip()]
    return [score(pegs(code), pegs(row)) for row in rows]


@pytest.mark.parametrize("grid, theme", [("8x8", 0), ("8x32", 2)])
@pytest.mark.parametrize("walk, keys", SCENES, ids=[walk.__name__ for walk, _ in SCENES])
def test_in_a_pause_each_row_on_the_grid_has_its_clue(toy, walk, keys, grid, theme):
    player = toy(with_options(theme=theme), grid=grid, **keys)
    code = walk(player)
    player.board.wait(4900)
    assert listed(player) == scores_on_the_grid(player, code), player.screen
    assert listed(player) and not player.glass.garbled()


@pytest.mark.parametrize("walk, keys", SCENES, ids=[walk.__name__ for walk, _ in SCENES])
def test_a_list_is_whole_in_every_language(walk, keys):
    with VirtualBoard(settings_for(**keys), b"", noise=gallery.noise()) as board:
        twins = with_twins(board, CODES[1:])
        board.power_cycle()
        walk(Player(board))
        board.wait(4900)
        for twin in map(Player, twins.values()):
            assert listed(twin) == listed(Player(board)) and not twin.glass.garbled(), twin.screen


@pytest.mark.parametrize("language", CODES)
def test_a_kiosks_own_game_has_its_clues_listed(toy, language):
    player = toy(kiosk="yes", kiosk_level="medium", language=language)
    player.board.wait_for(lambda: len(listed(player)) == 4, 60_000, "list four clues")
    player.settle()
    assert listed(player) == scores_on_the_grid(player, revealed_code(player))
    assert player.glass.title() and not player.glass.garbled()


def test_a_look_at_ones_own_code_shows_no_row_without_its_clue(toy):
    player = toy(start="duel")
    the_other_half_of_a_duel(player)
    player.press("place")
    player.board.set_button("left", True)
    player.board.wait(1000)
    assert revealed_code(player) == CODE and not scores_on_the_grid(player, CODE)


def test_a_listed_reason_gives_a_colour_blind_player_the_digit(toy):
    player = toy(with_options(theme=2))
    a_reason(player)
    colour = player.glass.fact()[1]
    player.board.wait(4300)
    assert listed(player) and player.glass.title() == str(colour)


def test_no_tip_ever_covers_a_clue(toy):
    player = toy(**SOLO)
    for played, row in enumerate(ROWS[:5], 1):
        player.play(row)
        for _ in range(7):
            player.board.wait(4100)
            assert len(listed(player)) == played


def test_a_result_keeps_its_button_beside_the_list_and_comes_back(toy):
    player = toy(**SOLO)
    a_loss(player)
    player.board.wait(4900)
    assert player.glass.lost() and player.glass.chosen() == "Play again"
    player.turn(1)
    assert player.glass.says("It stays a secret")
