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
from tests.reading import inks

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
    assert len(listed(player)) > 1 and not player.glass.garbled()


@pytest.mark.parametrize("walk, keys", SCENES, ids=[walk.__name__ for walk, _ in SCENES])
def test_a_list_is_whole_in_every_language(walk, keys):
    with VirtualBoard(settings_for(**keys), b"", noise=gallery.noise()) as board:
        twins = with_twins(board, CODES[1:])
        board.power_cycle()
        walk(Player(board))
        board.wait(4900)
        for twin in map(Player, twins.values()):
            assert listed(twin) == listed(Player(board)) and not twin.glass.garbled(), twin.screen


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
