"""The palettes as shipped, seen by typical eyes and through DaltonLens's simulations."""

import itertools
import math

import numpy as np
import pytest
from daltonlens import convert, simulate

from codebreaker_host.builders import palettes
from codebreaker_host.builders.palettes import (
    EMPTY,
    EXACT,
    FADED,
    INKS,
    MISPLACED,
    PEAKS,
    oklab,
)
from codebreaker_host.drive.firmware import CORE

SHIPPED = np.fromfile(CORE / "data" / "palettes.bin", np.uint8).reshape(3, len(PEAKS), INKS, 3)
COLOUR_BLIND = 2
PEGS = range(1, 11)
MODELS = (simulate.Simulator_Brettel1997(), simulate.Simulator_Machado2009())
RED_GREEN = (simulate.Deficiency.PROTAN, simulate.Deficiency.DEUTAN)

every_step = pytest.mark.parametrize("step", range(len(PEAKS)))
every_theme = pytest.mark.parametrize("theme", range(3))


def light(theme, step):
    return SHIPPED[theme, step] / PEAKS[step]


def simulated(colours, model, deficiency):
    image = np.round(255 * convert.sRGB_from_linearRGB(colours[None])).astype(np.uint8)
    return convert.linearRGB_from_sRGB(model.simulate_cvd(image, deficiency, 1)[0] / 255)


def lab(colour):
    return oklab(tuple(colour), 1)


def hue(colour):
    return lab(colour)[1:]


def chromaticity(colour):
    """OKLab's a and b at a luminance of 1. They grow as the cube root of the light."""
    return np.array(hue(colour)) / np.cbrt(colour @ (0.2126, 0.7152, 0.0722))


def closest(colours, inks, measure=lab):
    """The least distance, and the two inks that have it."""
    places = {ink: measure(colours[ink]) for ink in inks}
    return min((math.dist(places[a], places[b]), a, b) for a, b in itertools.combinations(inks, 2))


@every_theme
@every_step
def test_pegs_slots_and_marks_never_look_alike(theme, step):
    colours = light(theme, step)
    assert not colours[0].any() and colours.max() == 1
    assert closest(colours, range(FADED))[0] >= 11.5
    for peg in PEGS:
        assert closest(colours, (peg, EXACT))[0] >= 15
        assert closest(colours, (peg, MISPLACED))[0] >= 14


@every_theme
@every_step
def test_marks_are_white_and_a_misplaced_one_is_no_slot_or_peg_as_it_breathes(theme, step):
    colours = light(theme, step)
    assert colours[EXACT].min() == 1 and colours[FADED].sum() <= 0.75 * colours[MISPLACED].sum()
    for ink, above_a_slot, from_any_peg in ((MISPLACED, 20, 14), (FADED, 12, 10.5)):
        assert math.hypot(*hue(colours[ink])) < 5
        assert lab(colours[EMPTY])[0] + above_a_slot < lab(colours[ink])[0] < 80
        assert min(closest(colours, (peg, ink))[0] for peg in PEGS) >= from_any_peg


@every_theme
@every_step
def test_a_peg_that_breathes_out_changes_but_to_no_other_colour(theme, step):
    colours = light(theme, step)
    for peg in PEGS:
        away = [math.dist(lab(colours[FADED + peg]), lab(other)) for other in colours[:FADED]]
        assert away.pop(peg) < 0.7 * min(away)
        assert colours[FADED + peg].sum() != colours[peg].sum()


@every_step
@pytest.mark.parametrize("deficiency", RED_GREEN)
@pytest.mark.parametrize("model", MODELS, ids=["Brettel", "Machado"])
def test_colour_blind_pegs_differ_in_more_than_brightness(model, deficiency, step):
    colours = simulated(light(COLOUR_BLIND, step), model, deficiency)
    for pegs, least_hue, least_chromaticity, least in (
        (4, 4.5, 3, 20),
        (6, 2.2, 3, 8.5),
        (10, 1.7, 1.7, 7),
    ):
        inks = range(1, pegs + 1)
        assert closest(colours, inks, chromaticity)[0] >= least_chromaticity
        assert closest(colours, inks, hue)[0] >= least_hue
        assert closest(colours, inks)[0] >= least
    assert closest(colours, range(FADED))[0] >= 6


@every_step
@pytest.mark.parametrize("model", MODELS, ids=["Brettel", "Machado"])
def test_no_two_colour_blind_inks_merge_under_tritanopia(model, step):
    colours = simulated(light(COLOUR_BLIND, step), model, simulate.Deficiency.TRITAN)
    assert closest(colours, range(FADED))[0] >= 3


@every_theme
def test_the_dimmest_step_is_what_the_builder_makes(theme):
    tuned = palettes.tune(palettes.THEMES[theme], PEAKS[0], theme == COLOUR_BLIND)
    assert np.array_equal(SHIPPED[theme, 0], tuned)
