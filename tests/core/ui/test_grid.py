"""What the grid shows of a game."""

import itertools
import math

import pytest

from codebreaker_core import puzzles
from codebreaker_core.config.defaults import RESERVED_MA
from codebreaker_core.rules import LEVELS
from codebreaker_core.ui.board import Board
from codebreaker_core.ui.grid import Grid
from codebreaker_host.builders.palettes import oklab
from codebreaker_host.driving.player import typed
from codebreaker_host.driving.tour import every_mode
from tests.core.features.test_duel import BLACK, WHITE, take_turns
from tests.core.features.test_kiosk import leave_alone
from tests.core.features.test_notes import friends_game
from tests.core.features.test_solo import wrong_rows
from tests.core.ui.test_glass import ALL_SECRETS, with_options
from tests.reading import (
    EASY,
    GRIDS,
    MARKS_ARRIVE_MS,
    cursor,
    faded,
    grid_shows,
    hovering,
    inks,
    lit_count,
    lit_row,
    marked_rows,
    played_rows,
    round_rows,
    set_options,
)

EVERY_GRID = (*GRIDS, "32x8")


def test_easy_on_16x16_has_large_pegs_and_rows_never_merge(toy):
    player = toy(grid="16x16", **EASY)
    player.play("1444", "6444")
    player.board.wait(MARKS_ARRIVE_MS)
    assert inks(player)[5:10] == [
        "66 44 44 44    *",
        "66 44 44 44     ",
        "                ",
        "11 44 44 44    o",
        "11 44 44 44     ",
    ]
    player.play(*wrong_rows("easy", 6))
    assert len(played_rows(player)) == 6 and not "".join(inks(player)[4::2]).strip()


def test_five_large_pegs_stand_apart(toy):
    player = toy(grid="16x16", start="medium", secret="12345")
    player.play("66778")
    assert sum(line.startswith("6 6 7 7 8 ") for line in inks(player)) == 2


@pytest.mark.parametrize("height", [8, 16])
def test_a_code_and_its_box_fit_every_width(height):
    for width, count, junior in itertools.product(range(8, 33), range(3, 8), (None, [])):
        grid, board = Grid(width, height), Board((width, height), count, [])
        board.mark_each_peg(junior)
        code = bytes(range(1, count + 1))
        board.draw_box(grid, 0, code)
        assert bytes(dict.fromkeys(ink for ink in grid.rows[1] if 0 < ink <= 10)) == code


def test_marks_grow_from_the_right_edge_and_no_match_is_unlit(toy):
    player = toy(**EASY)
    player.play("4455", "1444", "6214")
    player.board.wait(MARKS_ARRIVE_MS)
    assert inks(player)[2:6] == [" " * 8, "6214 oo*", "1444   o", "4455    "]


def test_misplaced_marks_breathe_and_exact_ones_are_steady(toy):
    player = toy(**EASY)
    player.play("6214")
    player.board.wait(1000)
    assert faded(player) == "4oo"
    player.board.wait(900)
    assert faded(player) == "" and marked_rows(player) == [("6214", "*oo")]


@pytest.mark.parametrize("grid", EVERY_GRID)
@pytest.mark.parametrize(
    ("level", "row", "marks"), [("easy", "1435", "ox*x"), ("hard", "998877", "*oxxx*")]
)
def test_junior_marks_stand_under_their_own_pegs(toy, grid, level, row, marks):
    player = toy(with_options(junior=1), grid=grid, start=level, secret=ALL_SECRETS[level])
    player.play(row)
    player.board.wait(MARKS_ARRIVE_MS)
    assert marked_rows(player) == [(row, marks)]
    assert player.glass.junior_marks() == marks.translate(str.maketrans("*ox", "●○✗"))


@pytest.mark.parametrize("grid", EVERY_GRID)
def test_a_duel_shows_its_latest_clue_after_a_round_and_in_each_turn(toy, grid):
    player = toy(start="duel", grid=grid)
    take_turns(player, WHITE, BLACK, "11111", "88888", "87123", "21345")
    fit = not grid.startswith("8")
    assert round_rows(player) == [("87123", "*o" * fit), ("21345", "***oo" * fit)]
    for latest in (("87123", 0x11), ("21345", 0x32)):
        player.press("place")
        player.board.wait(3000)  # for the notice to go
        assert played_rows(player)[-1] == latest
        player.play("33333")


def test_a_struck_colour_shows_on_a_full_grid_and_hides_no_row(toy):
    player = toy(**EASY)
    player.play(*wrong_rows("easy", 5))
    player.hold("history")
    player.press("right", "right")
    player.turn(3 - player.colour())
    player.press("place", "history")
    player.turn(3 - player.colour())
    player.board.wait(2000)
    assert hovering(player) == "3" and not player.glass.struck()
    player.press("right")
    assert faded(player) == "3" and player.glass.struck() and len(marked_rows(player)) == 5
    player.board.wait(900)
    assert not hovering(player)


@pytest.mark.parametrize("grid", GRIDS)
def test_in_the_notes_the_colour_hovers_over_its_slot_or_visits_them_all(toy, grid):
    player = toy(**EASY, grid=grid)
    player.play("1234")
    player.hold("history")
    player.turn(3 - player.colour())
    visited = []
    for _ in range(5):
        visited.append((cursor(player), hovering(player)))
        player.board.wait(1800)
    assert visited == [(slot, "3") for slot in (0, 1, 2, 3, 0)]
    player.press("right", "right", "check")
    assert lit_row(player) == "_3__" and hovering(player) == "3"
    player.press("check", "place")
    assert lit_row(player) == "____" and cursor(player) == 1 and "3" in faded(player)
    player.press("left", "left")
    assert cursor(player) == 0 and not faded(player)
    player.board.wait(1800)
    assert cursor(player) == 1 and "3" in faded(player)


@pytest.mark.parametrize("level", ALL_SECRETS)
def test_the_knob_lights_only_the_cursor_and_notes_keep_the_same_rows_in_view(toy, level):
    rules = LEVELS[level]
    first = toy(start=level, secret=ALL_SECRETS[level])
    rows, saves = wrong_rows(level, rules.rows - 1), [first.board.saved()]
    for part in (rows[:2], rows[2:]):
        first.play(*part)
        saves.append(first.board.saved())
    for save, grid in itertools.product(saves, EVERY_GRID):
        player = toy(save, grid=grid)
        player.turn(1)
        before = inks(player)
        player.turn(1)
        changed = [old for old, new in zip(before, inks(player), strict=True) if old != new]
        assert [set(line) for line in changed] == [{"2", " "}] and hovering(player) == "3"
        assert marked_rows(player) or not "".join(before[4:]).strip()
        rows = marked_rows(player)
        player.hold("history")
        assert marked_rows(player) == rows and hovering(player) == "3"


@pytest.mark.parametrize("grid", GRIDS)
def test_a_turn_in_a_duel_lights_what_any_game_would(toy, grid):
    solo, duel = toy(start="medium", secret="81725", grid=grid), toy(start="duel", grid=grid)
    take_turns(duel, "81725", "81725", "12345", "12345")
    solo.play("12345")
    for _ in ("white", "black"):
        duel.press("place")
        for player in (solo, duel):
            player.turn(1)
            player.turn(4 - player.colour())
        assert inks(duel) == inks(solo)
        duel.play("11111")


@pytest.mark.parametrize("theme", range(3))
def test_pegs_a_slot_and_marks_never_look_alike(toy, theme):
    player = toy(with_options(theme=theme), grid="16x16", start="extreme", secret="A3A1A77")
    player.play("2456682", "A122222", "3722222")
    player.place("9")
    assert played_rows(player) == [("2456682", 0), ("A122222", 0x11), ("3722222", 0x02)]
    player.turn(1)
    assert lit_row(player) == "9______" and set("".join(inks(player))) == set(" 123456789A_*o")
    colours = {led for row in player.board.wires.panel.colours() for led in row}
    looks = [oklab(colour, max(map(max, colours))) for colour in colours]
    assert min(itertools.starmap(math.dist, itertools.combinations(looks, 2))) >= 10


def test_a_long_game_lights_nothing_but_its_rows_and_no_colour_is_called_black(toy):
    player = toy(start="extreme", secret="A3A1A77")
    rows = wrong_rows("extreme", 12)
    player.play(*rows)
    player.board.wait(2 * MARKS_ARRIVE_MS)
    lines = [line.strip() for line in inks(player)]
    assert not lines[2] and lines[3:] == rows[:-6:-1]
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


def test_a_colour_that_a_reason_rules_out_stands_only_in_the_rows_and_blinks_out_of_them(toy):
    player = friends_game(toy())
    player.play("1133")
    player.hold("check")
    player.choose("Why?")
    player.wait_until(player.glass.fact)
    kind, colour, *_ = player.glass.fact()
    frames = set()
    for _ in range(2):
        frames.add(tuple(line[:4] for line in inks(player) if line.strip()))
        player.board.wait(450)
    assert kind == "absent"
    assert frames == {("____", "1133"), ("____", "1133".replace(str(colour), " "))}


@pytest.mark.parametrize("grid", EVERY_GRID)
def test_the_toys_guess_stands_under_its_face_with_the_marks_being_dialled(toy, grid):
    player = toy(grid=grid)
    player.choose("More", "The toy guesses", "Classic")
    player.press("place")
    player.wait_until(player.glass.guessed_row)
    player.turn(2)
    lines = [line.strip() for line in inks(player)]
    assert lines[2] == "o oo o" and lines[6].endswith(" **")
    assert grid_shows(player, player.glass.guessed_row())
