"""The builder's documents agree with the firmware."""

import re
from xml.etree import ElementTree

import pytest

from codebreaker_core.config.defaults import PINS
from codebreaker_core.config.keys import KEYS
from codebreaker_host.builders import wiring

STALE = "run python -m codebreaker_host.builders.wiring"
GUIDE = wiring.GUIDE.read_text("utf-8")


def words(svg: bytes) -> list[str]:
    """The labels in drawing order. Other bytes differ between versions of schemdraw."""
    return [text.strip() for text in ElementTree.fromstring(svg).itertext() if text.strip()]


def test_the_table_and_the_picture_show_the_defaults() -> None:
    assert set(wiring.ROLES) == set(PINS)
    assert wiring.with_table(GUIDE, PINS) == GUIDE, STALE
    assert words(wiring.PICTURE.read_bytes()) == words(wiring.picture(PINS)), STALE
    assert words(wiring.EXTRAS.read_bytes()) == words(wiring.extras()), STALE


@pytest.mark.parametrize("role", sorted(PINS))
def test_moving_any_pin_changes_both(role: str) -> None:
    moved = PINS | {role: min(set(range(23)) - set(PINS.values()))}
    assert wiring.with_table(GUIDE, moved) != GUIDE
    assert words(wiring.picture(moved)) != words(wiring.PICTURE.read_bytes())


def test_pin_numbers_are_the_picos() -> None:
    known = {"GP0": 1, "GP15": 20, "GP16": 21, "GP22": 29, "GP28": 34, "3V3": 36, "VBUS": 40}
    assert {name: wiring.pin_number(name) for name in known} == known


def test_the_guides_name_only_real_settings() -> None:
    named = set(
        re.findall(r"CODEBREAKER_([A-Z_]+)", GUIDE + wiring.BREADBOARD_GUIDE.read_text("utf-8"))
    )
    assert named and named <= set(KEYS)
