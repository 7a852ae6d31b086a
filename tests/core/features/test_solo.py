"""Whole solo games, by button presses."""

import random

import pytest

from codebreaker_core.rules import LEVELS
from codebreaker_core.scoring import score
from codebreaker_host.driving.player import pegs, typed
from tests.reading import (
    GRIDS,
    SECRETS,
    entries,
    grid_shows,
    inks,
    played_rows,
    record_of,
    revealed_code,
)


def wrong_rows(level, count):
    rules, choices = LEVELS[level], random.Random(level).choices
    return [typed(choices(range(1, rules.colours + 1), k=rules.pegs)) for _ in range(count)]


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("level", SECRETS)
def test_a_game_won_on_the_last_row_shows_every_row_and_clue(toy, level, grid):
    rules, secret = LEVELS[level], SECRETS[level]
    player = toy(start=level, secret=secret, grid=grid)
    rows = wrong_rows(level, rules.rows - 1)
    for played, row in enumerate(rows, 1):
        player.play(row)
        clue = score(pegs(secret), pegs(row))
        assert player.last_clue() == clue
        assert played_rows(player)[-1] == (row, clue) and player.glass.clues() == {played: clue}
    if grid == "8x32":
        assert [row for row, _ in played_rows(player)] == rows[-5 if rules.pegs > 4 else 0 :]
    player.place(secret[:-1])
    player.press("check", "check")
    assert player.glass.says("last row")
    player.play(secret[-1])
    assert player.glass.won_in() == rules.rows


@pytest.mark.parametrize("level", SECRETS)
def test_a_lost_game_shows_a_secret_that_fits_its_clues(toy, level):
    player = toy(start=level)
    history = []
    for row in wrong_rows(level, LEVELS[level].rows):
        assert not player.glass.lost()
        player.play(row)
        history.append((pegs(row), player.last_clue()))
    assert player.glass.lost()
    secret = revealed_code(player)
    assert player.glass.shown_code() == secret
    assert all(score(pegs(secret), guess) == clue for guess, clue in history)


def test_history_reaches_row_one_of_thirty_on_the_small_grid(toy):
    player = toy(start="extreme")
    rows = wrong_rows("extreme", 29)
    player.play(*rows)
    player.press("history")
    player.turn(-40)
    assert player.glass.browsed_row() == 1
    player.board.wait(3200)
    assert player.glass.listed_rows() == [rows[1], rows[0]]
    blinks = set()
    for _ in range(2):
        player.board.wait(900)
        blinks.add(inks(player)[4][:7])
    assert blinks == {rows[0], " " + rows[0][1:]}


def test_a_fixed_secret_is_never_revealed(toy):
    player = toy(start="easy", secret="6132")
    player.play("1122")
    player.give_up()
    assert player.glass.says("stays a secret") and "Review" not in entries(player)
    assert not (grid_shows(player, "6132") or player.glass.shows_pegs("6132"))


def test_each_power_on_draws_another_secret(toy):
    secrets = set()
    for seed in range(5):
        player = toy(start="hard", seed=seed)
        player.give_up()
        secrets.add(revealed_code(player))
    assert len(secrets) == 5


def test_a_first_game_is_two_presses_away(toy):
    player = toy()
    player.turn(1)
    player.press("place", "place")
    assert player.glass.progress() == (1, 10) and player.colour() == 1


def test_statistics_count_a_give_up_only_after_the_first_row_and_clearing_asks(toy):
    player = toy(start="easy", secret="6132")
    for rows in (["6132"], ["1111", "2222", "3333", "6132"], [], ["1111"], ["1111", "6132"]):
        player.play(*rows)
        if "6132" not in rows:
            player.give_up()
        player.choose("Play again")
    player.give_up()
    player.choose("Main menu")
    assert list(record_of(player, "Easy").values()) == ["4", "3", "0", "1", "2.3", "1", "2"]
    player.choose("More", "Statistics", "Easy")
    player.press("place", "place", "place")
    assert list(player.glass.table().items()) == [("1", "1"), ("2", "1"), ("4", "1")]
    player.press("history")
    for answer, played in (("No", "4"), ("Yes", "0")):
        player.choose("Clear", answer, "Easy")
        assert player.glass.table()["Played"] == played
        player.press("history")
