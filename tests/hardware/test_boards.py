"""Other boards than the Pico, and every kind of mistake in the pins."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker_core.config import parse_config
from codebreaker_core.config.defaults import PINS
from codebreaker_host.boards.parts import Parts, settings_for
from codebreaker_host.boards.pinouts import NAMES, PICO, fit
from tests.hardware.test_parts import after_two_rows
from tests.reading import EASY

FEATHER, QT_PY = "adafruit_feather_rp2040", "adafruit_qtpy_rp2040"
ROLES = "sda scl leds knob_a knob_b knob_push left right place check history piezo"
BUILDS = {
    FEATHER: "SDA SCL A0 D5 D6 D9 D10 D11 D12 D13 D24 D25",
    QT_PY: "SDA1 SCL1 A0 A2 A3 A1 SDA SCL TX RX SCK MO",
    "waveshare_rp2040_zero": "4 5 29 6 7 8 10 11 12 13 14 GP15",
}


def pins_for(board_id):
    pairs = zip(ROLES.split(), BUILDS[board_id].split(), strict=True)
    return {f"pin_{role}": pin for role, pin in pairs}


def fitted(board_id=PICO, **keys):
    return fit(parse_config(settings_for(**keys)), board_id)


@pytest.mark.parametrize("board_id", BUILDS)
def test_another_board_plays_the_same_game(toy, board_id):
    keys = pins_for(board_id)
    parts = Parts.described_by(parse_config(settings_for(**keys)), board_id)
    assert not fitted(board_id, **keys).problems
    assert after_two_rows(toy(built=vars(parts), **keys, **EASY)) == after_two_rows(toy(**EASY))


def test_a_number_is_a_gpio_and_a_name_is_the_boards():
    config = fitted(FEATHER, **pins_for(FEATHER) | {"pin_left": "board.d4", "pin_right": 0})
    assert [config.pins[role] for role in ("LEFT", "RIGHT", "KNOB_A", "SDA")] == [6, 0, 7, 2]


def test_a_feather_with_a_picos_pins_says_so_on_the_oled_at_its_own_sda_and_scl(toy):
    parts = Parts.described_by(parse_config(b""), FEATHER)
    player = toy(built=vars(replace(parts, pins=parts.pins | {"SDA": 2, "SCL": 3})))
    assert "PIN_SDA: this board has no GP4" in player.board.wires.serial
    assert "no GP4" in " ".join(player.lines)


@pytest.mark.parametrize(
    ("keys", "words", "differences"),
    [
        ({"pin_check": "GP4"}, "PIN_CHECK and CODEBREAKER_PIN_SDA both use GP4", {}),
        ({"pin_knob_push": "none", "pin_left": 13}, "both use GP13", {"KNOB_PUSH": None}),
        ({"pin_check": "none"}, "cannot be none", {}),
        ({"pin_check": "banana"}, "No board has such a pin", {}),
        ({"pin_check": "GP2O", "pin_left": 13}, "GP2O", {"CHECK": None, "LEFT": 13}),
        ({"pin_leds": "GP24"}, "this board has no GP24", {}),
        ({"pin_leds": "LED"}, "this board has no LED", {}),
        ({"pin_leds": "D5"}, "this board has no D5", {}),
        ({"pin_leds": "A0", "pin_left": 26}, "both use GP26", {"LEDS": 26}),
        ({"pin_sda": 2}, "no I2C pair", {}),
        ({"pin_sda": 5}, "both use GP5", {}),
        ({"pin_sda": "none"}, "cannot be none", {}),
        ({"pin_knob_a": 20, "pin_knob_b": 22}, "adjacent", {}),
        ({"pin_knob_a": 4, "pin_knob_b": 3}, "both use GP4", {}),
        ({"pin_solved": 13}, "both use GP13", {"SOLVED": 13, "CHECK": None}),
        ({"link": "yes", "pin_link_rx": 21}, "no UART pair", {"LINK_TX": 0, "LINK_RX": 1}),
        ({"link": "yes", "pin_link_tx": "none"}, "cannot be none", {"LINK_TX": 0, "LINK_RX": 1}),
        (
            {"link": "yes", "pin_leds": 0},
            "both use GP0",
            {"LEDS": 0, "LINK_TX": None, "LINK_RX": None},
        ),
        ({"pin_sda": 8, "pin_scl": 9}, "GP8", {"SDA": 8, "SCL": 9, "KNOB_PUSH": None}),
    ],
    ids=str,
)
def test_a_mistake_gets_one_message_and_costs_as_little_as_it_can(keys, words, differences):
    config = fitted(**keys)
    assert len(config.problems) == 1 and words in config.problems[0]
    assert config.pins == fitted().pins | differences


def test_a_button_gets_its_pin_back_from_an_oled_that_cannot_use_it():
    assert fitted(pin_sda=13).pins == fitted().pins


VALUES = st.integers(0, 31) | st.sampled_from(["none", "x", "A0", "D5", "SDA"])


@given(
    st.sampled_from(sorted(NAMES)),
    st.dictionaries(st.sampled_from([f"pin_{role}" for role in (*PINS, "SOLVED")]), VALUES),
)
def test_whatever_is_typed_the_pins_can_be_claimed(board_id, keys):
    config = fitted(board_id, **keys)
    pins = {role: pin for role, pin in config.pins.items() if pin is not None}
    assert len(set(pins.values())) == len(pins)
    assert set(pins.values()) <= set(NAMES[board_id].values())
    assert "KNOB_A" not in pins or abs(pins["KNOB_A"] - pins["KNOB_B"]) == 1
    assert "SDA" not in pins or (pins["SDA"] % 4, pins["SCL"] % 4) in ((0, 1), (2, 3))
    assert "SDA" in pins or board_id != PICO
    assert config.problems or {"SDA", "LEDS", "KNOB_A", "CHECK", "LEFT"} <= pins.keys()
