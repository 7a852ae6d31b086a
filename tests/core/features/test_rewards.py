"""A reason to go on: a clue that arrives, a party, a new best, and the book of puzzles."""

import itertools

import pytest

from codebreaker_core import puzzles
from tests.core.features.test_solo import wrong_rows
from tests.reading import (
    EASY,
    current_row,
    grid_shows,
    marked_rows,
    most_changes_in_a_second,
    notes,
    watch_grid,
)


def test_the_marks_arrive_one_by_one_each_with_its_note(toy):
    player = toy(**EASY)
    player.place("6123")
    frames, log = watch_grid(player), player.board.wires.record()
    player.board.press("check")
    player.board.wait(560)
    first_seen = {lines[3][:3:-1].strip(): time for time, lines in frames[::-1]}
    assert first_seen.keys() == {"*", "**", "**o", "**oo"}
    times, pitches = zip(*notes(log), strict=True)
    assert times == pytest.approx(sorted(first_seen.values()), abs=40)
    assert pitches[0] == pitches[1] > pitches[2] == pitches[3]


def test_a_press_that_cuts_them_short_acts_and_shows_the_whole_clue(toy):
    player = toy(**EASY)
    player.place("6123")
    player.board.press("check")
    player.board.press("place")
    assert current_row(player) == "3..." and marked_rows(player) == [("6123", "**oo")]
    assert player.glass.clues() == {1: 0x22}


def test_a_better_win_is_a_longer_party_on_both_displays_and_the_piezo(toy):
    parties = []
    for rows in (9, 6, 3):
        player = toy(grid="16x16", **EASY)
        player.play(*wrong_rows("easy", rows - 1))
        player.place(EASY["secret"])
        player.board.press("check")
        log, start = player.board.wires.record(), player.board.now
        frames = watch_grid(player)
        player.board.wait(8000)
        ends = {wire: time / 1000 - start for time, wire, _ in log}
        ends["leds"] = next(time for time, lines in frames if lines == frames[-1][1]) - start
        assert most_changes_in_a_second(log) <= 6 and grid_shows(player, EASY["secret"])
        parties.append((player.glass.stars(), ends["leds"], ends["oled"], len(notes(log))))
    for measure in zip(*parties, strict=True):
        assert 0 < measure[0] < measure[1] < measure[2]


def test_a_win_shows_a_new_best_or_else_a_streak(toy):
    player = toy(start="medium")
    player.play("11111")  # or Medium would be offered
    player.give_up()
    player = toy(player.board.saved(), **EASY)
    for rows, praise in (
        (3, "New best!"),
        (3, "2 wins in a row"),
        (2, "New best!"),
        (4, "4 wins in a row"),
        (None, None),
        (4, ""),
    ):
        player.play(*wrong_rows("easy", (rows or 2) - 1))
        if rows:
            player.play(EASY["secret"])
            assert player.lines[4].strip("★☆ ") == praise
        else:
            player.give_up()
        player.press("place")  # in mid-party too, one press starts the next game
        assert player.glass.progress() == (1, 10)


def way_to(number):
    """From puzzle 1: holds, presses and clicks, each forward or back."""
    ways = itertools.product(range(-2, 3), range(-5, 6))
    clicks = {way: (number - 1 - 200 * way[0] - 20 * way[1] + 500) % 1000 - 500 for way in ways}
    near = [(*way, clicks[way]) for way in clicks if abs(clicks[way]) <= 10]
    return min(near, key=gestures)


def gestures(way):
    """With the press that opens the book, and the one that opens the puzzle."""
    return abs(way[0]) + abs(way[1]) + bool(way[2]) + 2


def test_any_puzzle_is_ten_gestures_away_with_a_turn_of_ten_clicks_at_most(toy):
    numbers = range(1, puzzles.COUNT + 1)
    furthest = max(numbers, key=lambda number: gestures(way_to(number)))
    assert gestures(way_to(furthest)) <= 10
    for number in (851, furthest, *numbers[::111]):
        player, (holds, presses, clicks) = toy(), way_to(number)
        player.choose("Puzzles")
        for _ in range(abs(holds)):
            player.hold("right" if holds > 0 else "left")
        player.press(*["right" if presses > 0 else "left"] * abs(presses))
        player.turn(clicks)
        player.press("place")
        assert player.glass.puzzle_number() == number and player.colour()


def test_a_chapter_shows_the_stars_of_each_of_its_puzzles(toy):
    player = toy()
    player.choose("Puzzles")
    player.press("place")
    player.play("222")
    assert player.glass.stars() == 3
    player.choose("Choose a puzzle")
    player.turn(2)
    assert player.glass.says("Chapter 1") and player.lines[2].replace(" ", "") == "▇" + "▁" * 19
    assert grid_shows(player, "6_*__")
    player.press("right")
    assert player.glass.says("Chapter 2") and "▇" not in player.screen
