"""A child who presses everything."""

import random

import pytest

from tests.core.shell.test_shell import running
from tests.reading import GRIDS, SECRETS, grid_shows, set_options

BUTTONS = ("left", "right", "place", "place", "place", "check", "check", "history", "knob")


def fidget(board, chance):
    kind = chance.random()
    if kind < 0.3:
        board.turn(chance.randint(-4, 4))
    elif kind < 0.88:
        board.hold(chance.choice(BUTTONS), chance.choice((10, 40, 40, 120)))
    elif kind < 0.94:
        board.hold(chance.choice(BUTTONS), chance.choice((590, 700, 1600)))
    elif kind < 0.97:
        second = chance.choice(BUTTONS)
        board.set_button(second, True)
        board.hold(chance.choice(BUTTONS), chance.choice((40, 700)))
        board.set_button(second, False)
    elif kind < 0.997:
        board.wait(chance.choice((1, 600, 4000)))
    else:
        board.power_cycle()


@pytest.mark.parametrize("seed", range(12))
def test_no_mode_crashes_or_garbles_the_oled(toy, seed, no_overlap):
    chance = random.Random(seed)
    player = toy(seed=seed, grid=GRIDS[seed % 3], kiosk=seed % 4 == 3)
    screens = set()
    for step in range(2500):
        if step % 250 == 0:  # random presses seldom find the way out of a game
            player.board.nvm.data[:] = b"\xff" * 4096
            player.board.power_cycle()
            player.board.turn(step // 250 % 6 - (step > 1400) * (step // 250 % 6 + 1))
        fidget(player.board, chance)
        if player.glass.garbled():  # as it is while a page is on its way
            player.settle()
            if running(player)[0]._context.config.oled_shifted:  # it told the guide of an SH1106
                player.board.nvm.data[:] = b"\xff" * 4096
                player.board.power_cycle()
            assert not player.glass.garbled(), player.screen
        assert not no_overlap, player.screen
        screens.add(player.screen)
    assert len(screens) > 300


@pytest.mark.parametrize("level", ["medium", "hard", "extreme"])
def test_the_secret_is_not_shown_before_the_end(toy, level):
    chance, secret = random.Random(level), SECRETS[level]
    player = toy()
    set_options(player, Hints="off")  # a hint may well be the code
    rows = 0
    for _ in range(4):
        player.choose("More", "A friend", level.title())
        player.play(secret)
        player.press("place")
        for _ in range(600):
            fidget(player.board, chance)
            player.settle()
            while player.glass.title().casefold() in ("paused", "give up?"):
                player.press("history")
            if not player.glass.in_game():
                break
            assert not player.glass.shows_pegs(secret)
            assert not grid_shows(player, secret)
            rows = max(rows, player.glass.row_number() - 1)
        player.board.power_cycle()
        if not player.glass.at_main_menu():
            player.give_up()
            assert player.glass.shown_code() == secret
            player.choose("Main menu")
    assert rows >= 5
