"""Real CircuitPython, on each image that CODEBREAKER_UF2 names."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.drive.firmware import board_files
from codebreaker_host.driving.player import Player
from codebreaker_host.emulator import run_program
from codebreaker_host.emulator.board import EmulatedBoard
from codebreaker_host.support.errors import FirmwareError
from codebreaker_host.virtual import link
from tests.core.config.test_settings import AS_TYPED
from tests.core.features.test_modes import PINNED
from tests.core.saves.test_saves import SAMPLE
from tests.host.boards.test_micropython import NUMBERED
from tests.reading import EASY, SECRETS, current_row, grid_is_dark, inks

IMAGES = [Path(name) for name in os.environ.get("CODEBREAKER_UF2", "").split(os.pathsep) if name]


@pytest.fixture(params=IMAGES or [None], ids=lambda path: path and path.stem)
def firmware(request):
    if not request.param:
        pytest.skip("set CODEBREAKER_UF2 to a Pico's image from circuitpython.org")
    return request.param


@pytest.fixture
def pico(firmware):
    with ExitStack() as boards:

        def switch_on(save=b"", text=b"", files=None, **keys):
            board = EmulatedBoard(firmware, text + settings_for(**keys), save, files=files)
            boards.enter_context(board).power_cycle()
            return Player(board)

        yield switch_on


def at_rest(player):
    """The OLED once a notice has gone, and every frame of the cursor's blink."""
    player.board.wait(2000)
    player.wait_for_coach()
    lines, frames = player.lines, set()
    for _ in range(20):
        player.board.wait(100)
        frames.add(tuple(inks(player)))
    return lines, frames


@pytest.mark.parametrize("level", SECRETS)
def test_a_whole_game_looks_as_on_the_virtual_board(pico, toy, level):
    secret = SECRETS[level]
    keys = {"start": level, "secret": secret, "grid": "16x16" if level == "extreme" else "8x8"}
    seen = []
    for player in (pico(**keys), toy(**keys)):
        player.play(secret[::-1], secret[1:] + "1")
        middle = at_rest(player)
        player.play(secret)
        player.wait_until(player.glass.won_in)
        assert player.glass.won_in() == 3
        seen.append((middle, player.lines))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("parts", [{}, {"eeprom": "0x50", "oled": "sh1106"}], ids=str)
def test_the_game_resumes_after_a_power_cycle(pico, parts):
    player = pico(SAMPLE, **parts)
    player.play("123456")
    player.board.power_cycle()
    player.wait_until(lambda: player.glass.progress() == (4, 20))
    player.play("929147")
    player.wait_until(lambda: player.glass.won_in() == 4)


def test_the_game_resumes_from_source_too(pico):
    player = pico(SAMPLE, files=board_files())
    player.play("123456", "929147")
    player.wait_until(lambda: player.glass.won_in() == 4)


def test_what_deploy_puts_on_this_version_is_compiled(firmware):
    source = "from codebreaker_core import rules; print(rules.__file__)"
    assert run_program(firmware, source, 2).strip().endswith("rules.mpy")


def test_settings_as_typed_mean_the_same(pico, toy):
    text = (AS_TYPED + "\r\ncodebreaker_start = Hard\r\n").encode()
    assert at_rest(pico(text=text)) == at_rest(toy(text=text))


def test_a_bad_setting_is_explained_in_the_same_words(pico, toy):
    keys = {"gird": "8x8", "pin_leds": "GP99"}
    player, virtual = pico(**keys), toy(**keys)
    player.settle()
    assert player.lines == virtual.lines
    assert virtual.board.wires.serial in player.board.wires.serial


def test_a_crash_fails_the_run_with_its_traceback_and_the_toy_restarts(pico):
    name = "hardware/device.py"
    broken = board_files()[name] + b"\nDevice.tone = lambda self, hertz: hertz and 1 / 0\n"
    player = pico(SAMPLE, files={name: broken})
    with pytest.raises(FirmwareError, match="ZeroDivisionError"):
        player.press("place")
    player.wait_until(lambda: player.glass.says("broke"))
    player.wait_until(lambda: player.glass.progress() == (3, 20))


def test_the_watchdog_ends_a_hang(pico):
    name = "hardware/device.py"
    hung = board_files()[name] + b"\nDevice.tone = lambda self, hertz: hertz and time.sleep(99)\n"
    board = pico(SAMPLE, files={name: hung}).board
    board.press("place")
    board.wait_for(lambda: board.wires.serial.count("is ready") == 2, 15_000, "restart")
    assert Player(board).glass.progress() == (3, 20)


def test_ctrl_c_reaches_the_repl_and_stays_there(pico):
    board = pico().board
    board.fail_on_traceback = False
    board.chip.ask("type", "\x03")
    board.wait(10_000)
    board.chip.ask("type", "\r")
    board.wait_for(lambda: ">>>" in board.wires.serial, 2000, "prompt")
    assert board.wires.serial.count("is ready") == 1


def test_it_sleeps_and_the_waking_press_does_nothing_else(pico):
    player = pico(sleep_minutes=1, **EASY)
    player.place("56")
    player.board.wait(63_000)
    assert player.glass.blank() and grid_is_dark(player)
    player.board.hold("place", 300)
    player.wait_until(lambda: player.glass.progress() == (1, 10), 10_000)
    player.board.wait(1000)
    assert current_row(player) == "56.."


def test_numbered_games_are_the_same(firmware):
    assert run_program(firmware, NUMBERED, 5).split() == [secret for _, _, secret in PINNED]


def test_a_duel_with_a_second_toy_goes_on_after_a_power_cut(pico, toy):
    real, other = pico(link="yes"), toy(link="yes")
    cable = link(real.board, other.board)
    for player, level in ((other, "Easy"), (real, "Starter")):
        player.choose("Duel", "Two toys", level)
    for player, rows in ((real, ("1234", "123")), (other, ("421", "1122"))):
        player.wait_until(player.glass.setting_code)
        cable.plugged = player is real
        player.play(*rows)
    real.board.power_cycle()
    cable.plugged = True
    for player, row in ((real, "421"), (other, "4321")):
        player.wait_for("Go on")
        player.press("place")
        player.play(row)
    real.wait_until(real.glass.duel_result)
    assert (real.glass.duel_score(), other.glass.duel_score()) == ([1, 0], [0, 1])
