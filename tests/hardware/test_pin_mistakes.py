"""A toy wired as the guide says, with a mistake in the pins of its settings.toml."""

import pytest

from codebreaker_core.config import parse_config
from codebreaker_core.config.defaults import PINS
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.statistics import Table
from codebreaker_host.boards.parts import BUTTONS, settings_for
from codebreaker_host.virtual.memory import PlainStore
from tests.reading import current_row

GAME = {"start": "easy", "secret": "1234"}
MISTAKES = [
    {f"pin_{role}": wrong} | ({"knob": "no"} if role in ("PREVIOUS", "NEXT") else {})
    for role in PINS
    for wrong in ("none", "GP99", "GP4", "GP13")
    if role not in ("SDA", "SCL")
    and wrong != f"GP{PINS[role]}"
    and (role, wrong) not in (("PIEZO", "none"), ("KNOB_PUSH", "none"))
]
MISTAKES += [
    {"pin_KNOB_PUSH": "none", "pin_LEFT": "GP13"},
    {"pin_KNOB_PUSH": "none", "pin_CHECK": "GP4"},
    {"pin_KNOB_PUSH": "none", "pin_PLACE": "GP4"},
    {"pin_KNOB_B": "GP20"},
    {"pin_CHECK": "GP12"},
]


def miswired(toy, keys):
    pins = parse_config(settings_for(knob=keys.get("knob", "yes"))).pins
    player = toy(built={"pins": pins}, **GAME, **keys)
    assert [key for key in keys if key != "knob"][-1].upper() in player.board.wires.serial
    return player


def play_anyway(player, buttons):
    assert player.glass.problem_page() == 1 and player.glass.says("PIN_")
    for button in buttons:
        for _ in range(6):
            player.press(button)
            if player.glass.in_game():
                return
    raise AssertionError("no button gets past the message")


@pytest.mark.parametrize("keys", MISTAKES, ids=lambda keys: ",".join(map("=".join, keys.items())))
def test_a_mistake_gets_its_message_and_a_game_can_be_won(toy, keys):
    """As its owner would, this finds out by trying what each button does now."""
    player = miswired(toy, keys)
    buttons = [name for name in BUTTONS if player.board.parts.button_pin(name) is not None]
    play_anyway(player, buttons)
    jobs = {}
    for button in buttons:
        row, colour = current_row(player), player.glass.colour()
        player.press(button)
        if player.glass.asking() or player.glass.says("a peg first"):
            jobs["check"] = button
            player.hold(jobs.get("place", "left"), 1600)
        elif current_row(player) != row:
            jobs["place"] = button
        elif player.glass.colour() == colour % 6 + 1:
            jobs["turn"] = button
    player.board.power_cycle()
    play_anyway(player, buttons)
    for _ in range(4):
        player.press(jobs["place"])
        if "." in current_row(player):
            player.press(jobs["turn"]) if "turn" in jobs else player.turn(1)
    player.press(jobs["check"])
    assert player.glass.won_in() == 1


@pytest.mark.parametrize("role", ["pin_SDA", "pin_SCL"])
@pytest.mark.parametrize("wrong", ["none", "GP99", "GP19"])
def test_without_the_oled_the_console_has_the_message_and_the_game_is_played_blind(
    toy, role, wrong
):
    player = miswired(toy, {role: wrong})
    player.press("check", "place")
    for _ in range(3):
        player.turn(1)
        player.press("place")
    player.press("check")
    assert Table(Save(PlainStore(player.board.saved())), 0, False).histogram()[0] == 1


def test_the_pages_of_mistakes_turn_by_themselves(toy):
    player = toy(gird="8x8", pin_left="none")
    player.board.wait(6500)
    assert player.glass.problem_page() == 2


def test_the_message_does_not_ask_for_the_button_that_was_left_out(toy):
    player = toy(pin_check="GP4", pin_place="GP13")
    assert player.lines[7] == "Press to go on"
    assert toy(pin_leds="GP99").lines[7] == "CHECK: play anyway"
