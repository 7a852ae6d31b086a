"""Write data/palettes.bin: `python -m codebreaker_host.builders.palettes`.

The file is red, green and blue for 25 inks, at 5 brightness steps, in 3 themes. Each ink may move
only within a range that still deserves its name, and a search places them there, far apart. An
LED's light is in proportion to its byte, and the eye adapts to the brightest one, so a byte counts
as linear light relative to its step's peak.
"""

import itertools
import math
import random

import numpy as np
from numpy.typing import NDArray

from codebreaker_host.drive.firmware import CORE

Colour = tuple[float, ...]
Matrix = tuple[Colour, Colour, Colour]
Floats = NDArray[np.float64]

PEAKS = (8, 16, 32, 64, 128)
# Ink 0 is off and 1 to 10 are the pegs. After MISPLACED come it and the pegs, breathing out.
EMPTY, EXACT, MISPLACED, FADED, INKS = 11, 12, 13, 14, 25

# Goals, in OKLab x 100.
APART = 18
APART_IF_COLOUR_BLIND = 12  # and 2 more among the first six pegs
NEVER_CLOSER = np.array([8, 9, 9, 5.5, 9, 9])  # by eye; the search gives up much else for this
HUES_APART = {4: 11.5, 6: 6.5, 10: 4.5}  # among the first so many pegs, brightness aside

# The least, the best and the most of red, green and blue, in hundredths of the peak. As the
# strongest channel moves from its best, the others' ranges scale with it, which keeps the hue.
_RANGES: dict[str, Matrix] = {
    "red": ((85, 0, 0), (100, 0, 0), (100, 0, 0)),
    "yellow": ((100, 75, 0), (100, 85, 0), (100, 100, 0)),
    "blue": ((0, 0, 75), (0, 2, 100), (0, 4, 100)),
    "orange": ((85, 20, 0), (100, 25, 0), (100, 30, 0)),
    "violet": ((30, 0, 60), (40, 0, 85), (46, 4, 100)),
    "green": ((0, 45, 0), (0, 60, 0), (0, 75, 0)),
    "brown": ((18, 6, 0), (24, 7, 0), (38, 8, 0)),
    "aqua": ((0, 85, 70), (0, 100, 90), (0, 100, 100)),
    "sky": ((0, 30, 100), (10, 38, 100), (20, 50, 100)),
    "lime": ((35, 100, 0), (42, 100, 0), (50, 100, 0)),
    "pink": ((85, 12, 40), (100, 20, 50), (100, 30, 62)),
    # A dichromat tells red, yellow and green apart only by their blue. Blue in red would make it
    # as grey as an empty slot, so yellow is pale and green is minty.
    "safe red": ((50, 0, 0), (60, 0, 0), (65, 0, 0)),
    "safe yellow": ((85, 80, 0), (100, 88, 0), (100, 100, 38)),
    "safe pink": ((75, 10, 30), (100, 25, 55), (100, 40, 80)),
    "safe violet": ((18, 0, 45), (24, 2, 60), (30, 8, 70)),
    "safe green": ((0, 62, 0), (0, 70, 20), (10, 85, 30)),
    "peach": ((85, 43, 10), (100, 50, 30), (100, 64, 42)),
    "safe aqua": ((0, 55, 70), (0, 85, 85), (12, 100, 95)),
    "safe sky": ((0, 33, 90), (10, 42, 100), (16, 52, 100)),
    "magenta": ((50, 0, 60), (90, 0, 75), (100, 6, 90)),
}
_SIX = ("red", "yellow", "blue", "orange", "violet", "green")
THEMES = (
    (*_SIX, "brown", "aqua", "grey", "pink"),
    (*_SIX, "aqua", "sky", "lime", "pink"),
    (
        *("safe red", "safe yellow", "blue", "safe pink", "safe violet", "safe green"),
        *("peach", "safe aqua", "safe sky", "magenta"),
    ),
)

# A few counts leave nothing to search for, so these are set for each step. There are four whites:
# the grey peg leans cool, and the misplaced mark is brighter and leans warm, in and out of breath.
_EMPTY = (1, 1, 1, 2, 3)
_GREY = ((2, 2, 3), (3, 3, 4), (5, 5, 7), (9, 9, 13), (18, 18, 26))
_MISPLACED_BESIDE_GREY = (
    ((4, 4, 3), (8, 7, 5), (16, 13, 9), (31, 26, 16), (62, 52, 32)),
    ((3, 3, 2), (6, 5, 3), (11, 9, 6), (21, 17, 10), (42, 34, 20)),
)
_MISPLACED = ((3, 5, 9, 18, 36), (2, 3, 5, 10, 20))
_BREATH = (0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9, 1)  # shares of a peg's light, the best first
# Dimmed, orange would be brown, and brown and grey would vanish. So these two brighten instead.
_OWN_BREATH = {"orange": (0.87,), "brown": (1.4, 1.3, 1.2), "grey": (1.5, 1.4, 1.3, 1.12)}

# Bjorn Ottosson, "A perceptual color space for image processing" (2020).
_CONES: Matrix = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_LAB: Matrix = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
# Machado, Oliveira and Fernandes (2009), at full severity.
EYES: dict[str, Matrix] = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}

# Vienot, Brettel and Mollon (1999): a second model, so that no palette suits just one.
_SECOND_OPINIONS: tuple[Matrix, ...] = (
    ((0.1124, 0.8876, 0), (0.1124, 0.8876, 0), (0.0040, -0.0040, 1)),
    ((0.2928, 0.7072, 0), (0.2928, 0.7072, 0), (-0.0223, 0.0223, 1)),
)
_ALL_EYES = np.array([*EYES.values(), *_SECOND_OPINIONS])
_RED_GREEN_BLIND = [1, 2, 4, 5]
_LUMINANCE = (0.2126, 0.7152, 0.0722)


def _looks(colours: list[Colour], peak: int) -> Floats:
    """By colour and eye: OKLab's L, a and b, then a and b at a luminance of 1."""
    seen = np.einsum("eij,cj->cei", _ALL_EYES, np.array(colours) / peak).clip(0, 1)
    lab = 100 * np.cbrt(seen @ np.transpose(_CONES)) @ np.transpose(_LAB)
    level = np.cbrt((seen @ _LUMINANCE).clip(1e-9))
    return np.concatenate([lab, lab[..., 1:] / level[..., None]], axis=-1)


def oklab(colour: Colour, peak: int, eye: str = "typical") -> Colour:
    return tuple(_looks([colour], peak)[0, list(EYES).index(eye), :3].tolist())


def _levels(least: float, best: float, most: float, peak: int) -> list[int]:
    """Up to seven bytes within a range of hundredths, and always the nearest to its best."""
    levels = {round(part * peak / 100) for part in np.linspace(least, min(most, 100), 6)}
    inside = {level for level in levels if least <= level * 100 / peak <= most}
    return sorted(inside | {min(round(best * peak / 100), peak)})


def _choices(name: str, peak: int) -> list[Colour]:
    channels: list[tuple[float, float, float]] = list(zip(*_RANGES[name], strict=True))
    strongest = max(channels, key=lambda channel: channel[1])
    choices: list[Colour] = []
    for top in _levels(*strongest, peak):
        scale = top * 100 / peak / strongest[1]
        levels = [
            _levels(least * scale, best * scale, most * scale, peak)
            for least, best, most in channels
        ]
        levels[channels.index(strongest)] = [top]
        choices += itertools.product(*levels)
    return choices


def _crowding(ours: Floats, theirs: Floats, later_ink: int, colour_blind: bool) -> Floats:
    """How far each pairing of two inks' choices falls short of the goals."""
    gaps = ours[:, None] - theirs[None]
    apart = np.linalg.norm(gaps[..., :3], axis=-1)
    cost = (APART - apart[..., 0]).clip(0) ** 2
    if colour_blind:
        short = APART_IF_COLOUR_BLIND + 2 * (later_ink <= 6) - apart[..., 1:]
        cost += (short.clip(0) ** 3).max(axis=-1) / 2
        cost += 150 * (NEVER_CLOSER - apart).clip(0).max(axis=-1) ** 2
        goal = max((goal for pegs, goal in HUES_APART.items() if later_ink <= pegs), default=0)
        for parts in (slice(1, 3), slice(3, 5)) if goal else ():
            hues = np.linalg.norm(gaps[:, :, _RED_GREEN_BLIND, parts], axis=-1)
            cost += 300 * goal * ((1 - hues / goal).clip(0) ** 3).max(axis=-1)
    return cost


def _search(straying: list[Floats], crowding: dict[tuple[int, int], Floats]) -> list[int]:
    """From many starts, moves one ink at a time to its cheapest choice. Keeps the best end."""
    dice, ends = random.Random(0), []
    for _ in range(200):
        picks, before = [int(dice.random() * len(costs)) for costs in straying], None
        while picks != before:
            before = picks.copy()
            for ink, costs in enumerate(straying):
                others = (other for other in range(len(picks)) if other != ink)
                costs = costs + sum(crowding[other, ink][picks[other]] for other in others)
                picks[ink] = int(costs.argmin())
        total = sum(costs[picks[a], picks[b]] for (a, b), costs in crowding.items() if a < b)
        total += sum(costs[pick] for costs, pick in zip(straying, picks, strict=True))
        ends.append((total, picks))
    return min(ends)[1]


def _faded(peg: int, name: str, inks: list[Colour], peak: int) -> Colour:
    """As changed as it can be, and still clearly nearer to itself than to any other ink."""
    places = _looks(inks, peak)[:, 0, :3]
    for share in _OWN_BREATH.get(name, _BREATH):
        colour = tuple(math.ceil(part * share - 0.3) for part in inks[peg])
        away = np.linalg.norm(places - _looks([colour], peak)[0, 0, :3], axis=-1)
        if away[peg] < 0.7 * np.delete(away, peg).min():
            break
    return colour


def tune(theme: tuple[str, ...], peak: int, colour_blind: bool) -> list[Colour]:
    """One step's inks."""
    step = PEAKS.index(peak)
    misplaced: list[Colour] = [(levels[step],) * 3 for levels in _MISPLACED]
    if "grey" in theme:
        misplaced = [colours[step] for colours in _MISPLACED_BESIDE_GREY]
    inks: list[str | Colour] = [
        (0, 0, 0),
        *(_GREY[step] if name == "grey" else name for name in theme),
        *((_EMPTY[step],) * 3, (peak,) * 3, misplaced[0]),
    ]
    choices = [_choices(ink, peak) if isinstance(ink, str) else [ink] for ink in inks]
    looks = [_looks(colours, peak) for colours in choices]
    straying = []
    for ink, look in zip(inks, looks, strict=True):
        best = _looks([_RANGES[ink][1]], 100) if isinstance(ink, str) else look
        # Costs are whole numbers, so that no machine's rounding settles a tie another way.
        straying.append((((look - best)[:, 0, :3] ** 2).sum(axis=-1) * 20).round())
    crowding = {}
    for a, b in itertools.combinations(range(len(inks)), 2):
        crowding[a, b] = (
            _crowding(looks[a], looks[b], b if a else INKS, colour_blind) * 100
        ).round()
        crowding[b, a] = crowding[a, b].T
    picks = _search(straying, crowding)
    steady = [colours[pick] for colours, pick in zip(choices, picks, strict=True)]
    steady.append(misplaced[1])
    return steady + [_faded(peg, theme[peg - 1], steady, peak) for peg in range(1, 11)]


def build() -> bytes:
    return bytes(
        int(part)
        for theme in THEMES
        for peak in PEAKS
        for colour in tune(theme, peak, theme is THEMES[-1])
        for part in colour
    )


if __name__ == "__main__":
    (CORE / "data" / "palettes.bin").write_bytes(build())
