"""A knob that is not where `rotaryio` believes it to be."""

import pytest

from tests.reading import EASY

LEVELS = ((True, True), (False, True), (False, False), (True, False))


def move(board, *phases):
    """Put the contacts in each of these quarters of a click, at once for both."""
    for phase in phases:
        board.chip.low_pins -= {6, 7}
        board.chip.low_pins |= set() if LEVELS[phase % 4][0] else {6}
        board.set_pin(7, LEVELS[phase % 4][1])
        board.wait(10)
    board.wait(100)


def colours_after(player, clicks):
    seen = [player.colour()]
    for click in clicks:
        player.turn(click)
        seen.append(player.colour())
    return seen


BACK_AND_FORTH = (1, 1, 1, -1, 1, -1, 1, -1, -1)


@pytest.mark.parametrize("phases", [(1, 0), (2, 1, 0), (2, 3, 4), (3, 4)], ids=str)
def test_a_knob_that_stood_between_detents_loses_no_click(toy, phases):
    player = toy(**EASY)
    move(player.board, phases[0])
    player.board.power_cycle()
    move(player.board, *phases[1:])
    assert colours_after(player, BACK_AND_FORTH) == [1, 2, 3, 4, 3, 4, 3, 4, 3, 2]


def test_a_lost_step_costs_one_click_and_then_heals(toy):
    player = toy(**EASY)
    move(player.board, 1, 3, 4)
    assert colours_after(player, BACK_AND_FORTH) == [1, 2, 3, 4, 3, 4, 3, 4, 3, 2]


@pytest.mark.parametrize("phases", [(1, 0, 1, 2, 3, 4), (1, 2, 1, 2, 3, 2, 3, 4, 5, 4, 3, 4)])
def test_a_bouncing_click_is_one_click(toy, phases):
    player = toy(**EASY)
    move(player.board, *phases)
    assert colours_after(player, (-1, 1, 1, -1)) == [2, 1, 2, 3, 2]


def test_a_knob_that_is_only_rocked_stays_put(toy):
    player = toy(**EASY)
    move(player.board, *(1, 0, -1, 0) * 5)
    assert colours_after(player, (1, -1)) == [1, 2, 1]
