"""Grids that are chains of panels, or have LEDs before them."""

import pytest

from codebreaker_core.config import parse_config
from codebreaker_core.ui.lights import Lights
from codebreaker_host.boards.parts import Parts, settings_for
from codebreaker_host.wires.panel import _chain
from tests.hardware.test_parts import (
    after_two_rows,
    answer,
    answer_for_one_panel,
    lit,
    open_the_self_test,
)
from tests.reading import EASY


@pytest.mark.parametrize("grid", ["16x16", "8x32", "32x8", "8x24"])
def test_every_order_puts_each_led_where_the_chain_has_it(grid):
    config = parse_config(settings_for(grid=grid, panel="8x8", skip_leds=1))
    for config.panel_order in range(32):
        config.wiring = config.panel_order * 7 % 16
        places = Lights(config, None)._places
        chain = _chain(Parts.described_by(config))
        assert [places[y * config.grid[0] + x] for x, y in chain] == list(range(1, len(chain) + 1))


def test_the_words_of_an_order_mean_what_they_say():
    text = settings_for(grid="16x16", panel="8x8", panel_order="bottom-left rows zigzag turned")
    assert _chain(Parts.described_by(parse_config(text)))[::64] == [(0, 8), (8, 8), (15, 7), (7, 7)]


@pytest.mark.parametrize(
    "keys", [{"panel": "8x8", "panel_order": "top-right columns zigzag"}, {"skip_leds": 1}], ids=str
)
def test_they_play_the_same_game(toy, keys):
    plain = {"grid": "16x16", **EASY}
    assert after_two_rows(toy(**keys, **plain)) == after_two_rows(toy(**plain))


def answer_for_the_chain(player, width, height):
    def panels():
        return sorted({(x // 8, y // 8) for x, y in lit(player)})

    ((x, y),) = panels()
    if width == height:
        answer(player, ("Bottom" if y else "Top") + (" right" if x else " left"))
        answer(player, "Across" if len({y for _, y in panels()}) == 1 else "Up and down")
        (x, y), (other_x, other_y) = panels()
        answer(player, "Along a side" if x == other_x or y == other_y else "At a corner")
    elif width > height:
        answer(player, "On the right" if x else "On the left")
    else:
        answer(player, "At the bottom" if y else "At the top")
    corners = {(x % 8, y % 8) for x, y in lit(player)}
    answer(player, "Same" if len(corners) == 1 else "Opposite")


@pytest.mark.parametrize(
    ("grid", "order", "wiring", "colours", "skipped"),
    [
        ((16, 16), 0, 8, "GRB", 1),
        ((16, 16), 2 + 8 + 16, 5, "GRBW", 1),
        ((16, 16), 1 + 4 + 16, 14, "RGB", 0),
        ((8, 32), 2 + 16, 3, "RGBW", 2),
        ((32, 8), 1 + 4, 12, "GRB", 0),
    ],
)
def test_the_guide_finds_and_remembers_the_order(toy, grid, order, wiring, colours, skipped):
    keys = {"grid": "{}x{}".format(*grid), **EASY}
    built = {"panel_order": order, "wiring": wiring, "colour_order": colours}
    player = open_the_self_test(toy(built=built, panel="8x8", skip_leds=skipped, **keys))
    answer_for_one_panel(player, (8, 8))
    answer_for_the_chain(player, *grid)
    answer(player, "It does")
    player.board.power_cycle()
    assert after_two_rows(player) == after_two_rows(toy(**keys))
