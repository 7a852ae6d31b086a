"""What the grid shows of a game."""

import itertools
import math

import pytest

from codebreaker_core import puzzles
from codebreaker_core.config.defaults import RESERVED_MA
from codebreaker_core.rules import LEVELS
from codebreaker_host.builders.palettes import oklab
from codebreaker_host.driving.player import typed
from codebreaker_host.driving.tour import every_mode
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import leave_alone
from tests.core.features.test_solo import wrong_rows
from tests.core.ui.test_glass import ALL_SECRETS, with_options
from tests.reading import (
    EASY,
    GRIDS,
    MARKS_ARRIVE_MS,
    inks,
    lit_count,
    lit_row,
    marked_rows,
    palette_shown,
    played_rows,
    round_rows,
    set_options,
)

EVERY_GRID = (*GRIDS, "32x8")


def test_two_rows_of_easy_light_55_leds_in_large_pegs_and_marks(toy):
    player = toy(grid="16x16", **EASY)
    player.play("1444", "6444")  # one mark each, which is the fewest
    for _ in range(2):
        player.board.wait(450)
        assert lit_count(player) >= 55
    for row, mark in (("11 44 44 44", "o"), ("66 44 44 44", "*")):
        assert [line.split() for line in inks(player)].count([*row.split(), mark]) == 2


@pytest.mark.parametrize("grid", EVERY_GRID)
def test_a_duel_shows_its_latest_clue_after_a_round_and_in_each_turn(toy, grid):
    player = toy(start="duel", grid=grid)
    take_turns(player, WHITE, BLACK, "11111", "88888", "87123", "21345")
    assert round_rows(player) == [("87123", "*o"), ("21345", "***oo")]
    for latest in (("87123", 0x11), ("21345", 0x32)):
        player.press("place")
        assert played_rows(player)[-1] == latest
        player.play("33333")


@pytest.mark.parametrize("level", ALL_SECRETS)
def test_the_colours_show_while_the_knob_turns_and_the_latest_clue_stays(toy, level):
    rules = LEVELS[level]
    first = toy(start=level, secret=ALL_SECRETS[level])
    rows, saves = wrong_rows(level, rules.rows - 1), [first.board.saved()]
    for part in (rows[:2], rows[2:]):
        first.play(*part)
        saves.append(first.board.saved())
    for save, grid in itertools.product(saves, EVERY_GRID):
        player = toy(save, grid=grid)
        latest = marked_rows(player)[:1]
        player.turn(1)
        assert palette_shown(player) == "123456789A"[: rules.colours], inks(player)
        assert marked_rows(player)[:1] == latest and all(marks for _, marks in latest)


@pytest.mark.parametrize("grid", EVERY_GRID)
def test_the_colours_show_in_a_duel_and_in_a_puzzle_too(toy, grid):
    player = toy(start="duel", grid=grid)
    for row in (WHITE, BLACK, *["11111"] * 12):
        player.press("place")
        player.turn(1)
        assert palette_shown(player) == "12345678"
        player.play(row)
    player = toy(grid=grid)
    player.choose("Puzzles")
    player.turn(-1)
    player.press("place")
    player.turn(1)
    assert palette_shown(player) == "123456789"


@pytest.mark.parametrize("theme", range(3))
def test_pegs_a_slot_the_cursor_and_marks_never_look_alike(toy, theme):
    player = toy(with_options(theme=theme), grid="16x16", start="extreme", secret="A3A1A77")
    player.play("2222222", "A122222")
    player.place("9")
    assert played_rows(player) == [("2222222", 0), ("A122222", 0x11)]
    assert lit_row(player) == "9^_____" and set("".join(inks(player))) == set(" 123456789A_^*ox")
    colours = {led for row in player.board.wires.panel.colours() for led in row}
    looks = [oklab(colour, max(map(max, colours))) for colour in colours]
    assert min(itertools.starmap(math.dist, itertools.combinations(looks, 2))) >= 10


def test_a_long_game_lights_nothing_but_its_rows_and_no_colour_is_called_black(toy):
    player = toy(start="extreme", secret="A3A1A77")
    rows = wrong_rows("extreme", 12)
    player.play(*rows)
    player.board.wait(2 * MARKS_ARRIVE_MS)
    lines = [line.strip() for line in inks(player)]
    assert set(lines[2]) <= set("*ox") and lines[3:] == rows[:-6:-1]
    for _ in range(10):
        player.turn(1)
        assert player.colour() and not player.glass.says("black")


def test_puzzle_1_shows_its_rows(toy):
    player = toy()
    player.choose("Puzzles")
    assert lit_count(player) == 20
    player.press("place")
    assert played_rows(player) == [(typed(row), clue) for row, clue in puzzles.load(1)[1]]


def currents(player):
    wires, drawn = player.board.wires, []
    wires.listeners.append(
        lambda _, wire, __: wire == "leds" and drawn.append(wires.panel.milliamps() + RESERVED_MA)
    )
    return drawn


def test_every_frame_of_every_mode_is_within_the_default_500_ma(toy):
    player = toy(grid="16x16")
    set_options(player, Brightness="5", Theme="Vivid")
    drawn = currents(player)
    assert list(every_mode(player)) and 480 < max(drawn) <= 500


@pytest.mark.parametrize("grid", EVERY_GRID)
def test_so_is_every_frame_of_a_kiosk(toy, grid):
    player = toy(with_options(brightness=4), grid=grid, kiosk="yes", secret="6132")
    drawn = currents(player)
    player.board.power_cycle()
    leave_alone(player, 25)
    player.press("place")
    player.play("1234", "6132")
    leave_alone(player, 6)
    assert 400 < max(drawn) <= 500
