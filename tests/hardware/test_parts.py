"""Any parts, by settings alone or by the set-up guide."""

import pytest

from codebreaker_core.config import parse_config
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.deploy.manifest import MANIFEST, zip_manifest
from tests.reading import EASY, current_row, inks, played_rows

MOVED = {"leds": 28, "left": 0, "right": 1, "place": 2, "check": 3, "history": 22, "piezo": 18}
MOVED |= {"sda": 26, "scl": 27, "knob_a": 20, "knob_b": 21, "knob_push": 19}


def after_two_rows(player):
    player.play("1234", "5.61")
    player.wait_for_coach()
    player.board.wait(3000)
    return player.lines, [played_rows(player), current_row(player), inks(player)[1:]]


@pytest.mark.parametrize(
    ("keys", "built"),
    [
        ({f"pin_{name}": gpio for name, gpio in MOVED.items()}, {}),
        ({"colour_order": "RGB"}, {}),
        ({"colour_order": "GRBW"}, {}),
        ({}, {"oled_address": 0x3D}),
        ({"oled_address": "0x3D"}, {}),
        ({"oled_flipped": "yes"}, {}),
        ({"oled": "sh1106"}, {}),
        ({"oled": "ssd1309"}, {}),
        ({"oled": "sh1106", "oled_flipped": "yes"}, {}),
        ({"knob_reversed": "yes"}, {}),
        ({"knob_steps": 1}, {}),
        ({"knob_steps": 2}, {}),
        ({"knob": "no"}, {}),
        ({"pin_knob_push": "none"}, {}),
        ({"pin_piezo": "none"}, {}),
    ],
    ids=str,
)
def test_other_parts_play_the_same_game(toy, keys, built):
    assert not parse_config(settings_for(**keys)).problems
    assert after_two_rows(toy(built=built, **keys, **EASY)) == after_two_rows(toy(**EASY))


def lit(player):
    rows = player.board.wires.panel.colours()
    return {(x, y): led for y, row in enumerate(rows) for x, led in enumerate(row) if any(led)}


def open_the_self_test(player):
    player.board.set_button("history", True)
    player.board.power_cycle()
    player.board.set_button("history", False)
    player.settle()
    return player


def answer(player, label):
    """Without the knob, which may still be wrong."""
    for _ in range(6):
        if player.glass.chosen().startswith(label):
            return player.press("place")
        player.press("right")
    raise LookupError(f"no answer {label!r} on this screen:\n{player.screen}")


def answer_about_the_oled(player):
    band = player.board.wires.oled.pages()[3]
    if band[:2] + band[-2:] != b"\xff" * 4:
        player.press("right", "place")
    answer(player, "Yes, both")


def answer_about_the_size(player):
    parts = player.board.parts
    width, height = parts.grid
    share = width * height // len(lit(player))
    answer(player, ("All", "A half", "A third", "A quarter")[share - 1])
    if share > 1:
        answer(player, "Square" if width == height else "Tall" if height > width else "Wide")
        answer(player, "8x8 panels" if parts.panel else "One panel")


def answer_for_one_panel(player, size, way_in="Set-up guide"):
    """As a builder would: by what the displays show."""
    player.press("place") if way_in == "Begin" else answer(player, way_in)  # it may be shifted
    answer_about_the_oled(player)
    player.turn(1)
    player.press("place")
    for _ in range(3):
        led = lit(player)[min(lit(player))]
        answer(player, "White" if min(led) else ("Red", "Green", "Blue")[led.index(max(led))])
    if player.glass.says("How much"):
        answer_about_the_size(player)
    x, y = min(lit(player))
    answer(player, ("Bottom" if y % size[1] else "Top") + (" right" if x % size[0] else " left"))
    answer(player, "Across" if len({y for _, y in lit(player)}) == 1 else "Up and down")
    (x, y), (other_x, other_y) = lit(player)
    answer(player, "Next to" if abs(x - other_x) + abs(y - other_y) == 1 else "Far apart")


def answer_the_guide(player, way_in="Set-up guide"):
    answer_for_one_panel(player, player.board.parts.grid, way_in)
    answer(player, "It does")
    answer(player, "English")


@pytest.mark.parametrize("wiring", range(16))
def test_the_guide_finds_and_remembers_how_it_was_built(toy, wiring):
    keys = {"grid": ("8x8", "8x32", "16x16")[wiring % 3], **EASY}
    built = {
        "wiring": wiring,
        "colour_order": ("GRB", "RGB", "GRBW", "BRG", "RGBW")[wiring % 5],
        "knob_steps": (4, 2, 1)[wiring // 2 % 3],
        "knob_reversed": wiring >= 8,
    }
    player = open_the_self_test(toy(built=built, **keys))
    answer_the_guide(player)
    player.board.power_cycle()
    assert after_two_rows(player) == after_two_rows(toy(**keys))


def test_a_computers_write_does_not_end_the_guide_and_new_settings_wait_for_its_end(toy):
    player = open_the_self_test(toy())
    board = player.board
    answer(player, "Set-up guide")
    question, starts = player.lines, board.wires.serial.count("is ready")
    board.write_to_drive(".fseventsd/no_log", b"")
    board.write_to_drive("settings.toml", settings_for(**EASY))
    board.wait(2000)
    assert player.lines == question and board.wires.serial.count("is ready") == starts
    player.press("history", "history")
    board.wait(1000)
    player.play(EASY["secret"])
    assert player.glass.says("cracked")
    board.write_to_drive("notes.txt", b"")
    board.wait(1000)
    assert board.wires.serial.count("is ready") == starts + 2


@pytest.mark.parametrize("ending", [KeyboardInterrupt(), ValueError()], ids=repr)
def test_auto_reload_is_back_however_the_self_test_ends(toy, ending):
    board = open_the_self_test(toy()).board
    assert not board.chip.autoreload
    board.fail_on_traceback, board.chip.pending = False, ending
    board.wait(5000)
    assert board.chip.autoreload


@pytest.mark.parametrize("first_file", [MANIFEST, *zip_manifest({"code.py": b""})])
@pytest.mark.parametrize("still_writing", [True, False])
def test_a_deploy_ends_the_self_test_at_once(toy, first_file, still_writing):
    board = open_the_self_test(toy()).board
    starts = board.wires.serial.count("is ready")
    board.write_to_drive(first_file, b"00000000 code.py\n")
    board.wait(1100)
    if still_writing:
        board.write_to_drive("code.py", board.drive["code.py"])
    board.wait(4000)
    assert board.wires.serial.count("is ready") == starts + 1 and board.chip.autoreload


@pytest.mark.parametrize(("rows", "blocks"), [(64, 2), (32, 1)])
def test_the_self_test_tells_a_128_by_32_oled(toy, rows, blocks):
    player = open_the_self_test(toy(built={"oled_rows": rows}))
    player.press("right", "right", "right", "place", "place")  # its menus cannot be read
    middle = player.board.wires.oled.pages()[5]
    assert any(middle[:64]) + any(middle[64:]) == blocks


_REOPENING = """
import time
from codebreaker_core.config import read_config
from hardware.device import Device
device = Device()
device.start(read_config("/settings.toml"))
device.pixels[1] = 0x010203
device.config.grid, device.config.skip_leds = %r, %r
device.open_leds(%r)
device.pixels[0] = 0x040506
device.pixels.show()
print("Codebreaker is ready")
while True:
    device.heartbeat()
    time.sleep(0.01)
"""


@pytest.mark.parametrize(
    ("grid", "skipped", "order", "start", "length"),
    [
        ((8, 8), 0, "GRB", "050406 020103", 192),  # the second LED is still lit
        ((8, 8), 0, "RGB", "040506 000000", 192),
        ((8, 8), 0, "GRBW", "05040600 00000000", 256),
        ((8, 16), 0, "GRB", "050406 000000", 384),
        ((8, 8), 1, "GRB", "050406 000000", 195),
    ],
)
def test_the_leds_are_reopened_only_for_another_order_or_count(
    toy, grid, skipped, order, start, length
):
    board, frames = toy().board, []
    board.wires.listeners.append(lambda _, wire, data: wire == "leds" and frames.append(data))
    board.drive["code.py"] = (_REOPENING % (grid, skipped, order)).encode()
    board.power_cycle()
    assert frames[-1].startswith(bytes.fromhex(start)) and len(frames[-1]) == length


def test_an_ssd1309_gets_only_commands_of_its_datasheet(toy):
    board = toy(oled="ssd1309").board
    log = board.wires.record()
    board.power_cycle()
    sent = {message[1] for _, wire, message in log if wire == "oled" and message[:1] == b"\0"}
    assert sent == {0xAE, 0x20, 0x81, 0xA1, 0xA6, 0xC8, 0xA8, 0xD5, 0xDA}


@pytest.mark.parametrize("key", ["start", "kiosk_level"])
def test_the_starter_level_can_be_set(toy, key):
    player = toy(kiosk=key != "start", secret="123", **{key: "starter"})
    assert "settings.toml" not in player.board.wires.serial
    if key != "start":
        player.press("place")
    player.play("123")
    assert player.glass.says("cracked")
