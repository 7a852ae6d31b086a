"""What reaches the LEDs: colours, current and flashing."""

import itertools
import math

import pytest

from codebreaker_core.config.defaults import RESERVED_MA
from codebreaker_host.builders import font, palettes
from codebreaker_host.builders.palettes import EYES, oklab
from codebreaker_host.drive.firmware import CORE
from codebreaker_host.driving.tour import every_mode
from tests.reading import GRIDS, inks, set_options


def test_oklab_gives_the_published_values():
    assert oklab((8, 8, 8), 8) == pytest.approx((100, 0, 0), abs=0.01)
    assert oklab((255, 0, 0), 255) == pytest.approx((62.80, 22.49, 12.58), abs=0.01)


def closest_colours(toy, theme, brightness, budget, eyes):
    """Of the ten pegs, an empty slot and a dark LED, in a game of Extreme."""
    player = toy(grid="16x16", current_ma=budget)
    set_options(player, Theme=theme, Brightness=brightness)
    player.choose("Play", "Extreme")
    player.play("1234567")
    player.place("89A")
    player.turn(1)  # so that the cursor is at its brightest
    colours = {led for row in player.board.wires.panel.colours() for led in row[:7]}  # no marks
    peak = max(map(max, colours))
    assert len(colours) == 12 and peak <= palettes.PEAKS[int(brightness) - 1]
    seen = [[oklab(colour, peak, eye) for colour in colours] for eye in eyes]
    return min(math.dist(*pair) for looks in seen for pair in itertools.combinations(looks, 2))


@pytest.mark.parametrize("budget", [500, 3000])
@pytest.mark.parametrize("brightness", "12345")
@pytest.mark.parametrize("theme", ["Classic", "Vivid", "Colour-blind"])
def test_colours_stay_lit_and_apart(toy, theme, brightness, budget):
    assert closest_colours(toy, theme, brightness, budget, ["typical"]) >= 10


@pytest.mark.parametrize("brightness", "12345")
def test_the_colour_blind_theme_keeps_them_apart_for_every_eye(toy, brightness):
    for eye in EYES:
        least = 3.9 if eye == "tritanopia" else 7.7
        assert closest_colours(toy, "Colour-blind", brightness, 3000, [eye]) >= least


@pytest.mark.parametrize(
    ("grid", "budget", "order"),
    [*((grid, 500, "GRB") for grid in GRIDS), ("8x8", 184, "GRB"), ("8x32", 376, "GRBW")],
)
def test_every_frame_is_within_the_budget(toy, grid, budget, order):
    player = toy(grid=grid, current_ma=budget, colour_order=order)
    wires, drawn = player.board.wires, []
    wires.listeners.append(
        lambda _, wire, __: wire == "leds" and drawn.append(wires.panel.milliamps())
    )
    set_options(player, Brightness="5", Theme="Vivid")
    player.choose("Play", "Extreme")
    player.play(*["9999999"] * 30)
    assert 0.8 * budget < max(drawn) + RESERVED_MA <= budget


def test_nothing_flashes_more_than_three_times_a_second(toy):
    player = toy()
    board = player.board
    for caption in every_mode(player):
        if caption == "Holding a button":
            continue
        log = board.wires.record()
        board.wait(2000)
        frames = [frame for _, wire, frame in log if wire == "leds"]
        for led in range(0, 192, 3):
            changes = len(list(itertools.groupby(frame[led : led + 3] for frame in frames)))
            assert changes <= 2 * 3 * 2, caption  # on and off, three times, for two seconds


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("end", ["top", "bottom"])
@pytest.mark.parametrize("runs", ["rows", "columns"])
@pytest.mark.parametrize("path", ["straight", "zigzag"])
def test_every_wiring_order_shows_the_same_picture(toy, grid, end, side, runs, path):
    wiring = f"{end}-{side} {runs} {path}"
    player = toy(grid=grid, wiring=wiring)
    assert inks(player) == inks(toy(grid=grid))
    if player.board.parts.wiring:
        assert inks(toy(grid=grid, built={"wiring": 0}, wiring=wiring)) != inks(player)


def test_the_data_files_are_what_their_builders_make():
    assert (CORE / "data" / "font.bin").read_bytes() == font.build()
    tuned = palettes.tune(palettes.THEMES[0], palettes.PEAKS[0], False)
    assert (CORE / "data" / "palettes.bin").read_bytes()[:75] == bytes(itertools.chain(*tuned))


def test_no_two_characters_look_alike():
    glyphs = [glyph for glyph in zip(*[iter(font.build())] * 5, strict=True) if any(glyph)]
    assert len(glyphs) == len(set(glyphs)) > 90
