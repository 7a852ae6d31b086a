"""`doctor`, on toys with one thing wrong."""

import pytest

from codebreaker_core.config import parse_config
from codebreaker_core.config.defaults import PINS
from codebreaker_host import cli
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.usb.report import Report
from codebreaker_host.usb.tracebacks import first_traceback
from codebreaker_host.virtual.builtin_modules import NOMINAL_FREE_HEAP
from tests.host.usb.cable import Cable
from tests.reading import EASY, played_rows

USUAL_PINS = PINS | {"PREVIOUS": None, "NEXT": None}
BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-05-01; Pico with rp2040\nBoard ID:raspberry_pi_pico\n"
)


@pytest.fixture
def drive(tmp_path, capsys):
    (tmp_path / "boot_out.txt").write_text(BOOT_OUT)
    assert cli.main(["deploy", str(tmp_path), "--source"]) == 0
    capsys.readouterr()
    return tmp_path


def test_a_sound_toy_gets_a_clean_report_and_plays_on(toy, command, drive):
    player = toy(text=b'CIRCUITPY_WIFI_PASSWORD = "hunter2"\n', grid="16x16", **EASY)
    player.play("1234")
    before = played_rows(player)
    status, said = command(Cable(player.board), "doctor", drive)
    assert status == 0 and "Nothing wrong" in said
    for fact in ("I2C: 0x3C", "all up", "Save: sound", "SECRET is set", f"{NOMINAL_FREE_HEAP:,}"):
        assert fact in said
    assert "hunter2" not in said and EASY["secret"] not in said
    player.board.wait(10_000)  # past the watchdog's time
    assert player.board.wires.serial.count("is ready") == 3
    assert before == played_rows(player) == [("1234", 0x12)]


@pytest.mark.parametrize(
    ("built", "keys", "words"),
    [
        ({"oled_address": None}, {}, "Nothing with power is on the OLED's wires"),
        ({"pins": USUAL_PINS | {"SDA": 5, "SCL": 4}}, {}, "SDA and SCL are swapped"),
        ({"oled_address": 0x3D}, {"oled_address": "0x3C"}, "answers at 0x3D"),
        ({"eeprom": None}, {"eeprom": "0x50"}, "memory chip at 0x50, but none answers"),
    ],
)
def test_faults_on_the_bus_are_told_apart(toy, command, built, keys, words):
    status, said = command(Cable(toy(built=built, **keys).board), "doctor")
    assert status == 1 and words in said


def test_safe_mode_and_a_stuck_button_are_named(toy, command):
    board = toy().board
    board.set_button("check", True)
    board.crash("USER")
    board.wait(500)
    status, said = command(Cable(board), "doctor")
    assert status == 1 and "safe mode (USER)" in said and "CHECK, on GP13, is stuck" in said


def test_a_toy_that_fails_at_every_start_is_caught_in_the_act(toy, command):
    board = toy().board
    board.fail_on_traceback = False
    board.write_to_drive("codebreaker_core/app.py", b"\n\nraise KeyError('6132')\n")
    board.wait(1000)
    status, said = command(Cable(board), "doctor")
    assert status == 1 and "codebreaker_core/app.py, line 3 KeyError" in said
    assert "6132" not in said


def test_a_fault_in_play_is_heard_while_it_listens(toy, command):
    board = toy().board
    cable = Cable(board)

    def fail_once_it_runs():
        if board.wires.serial.count("is ready") == 2:
            board.chip.pending, cable.meanwhile = MemoryError("allocating 9 bytes"), lambda: None

    cable.meanwhile = fail_once_it_runs
    assert "stopped with MemoryError: allocating 9" in command(cable, "doctor", "--listen", 20)[1]


def test_a_pulled_cable_still_gives_what_was_found(toy, command):
    cable = Cable(toy().board)
    cable.pull_when = lambda sent: b"repr(stays_low(" in sent
    status, said = command(cable, "doctor")
    assert status == 1 and "lost during the check" in said and "I2C: 0x3C" in said


def test_the_drive_is_checked_without_a_port_and_left_as_it_is(drive, capsys):
    (drive / "lib" / "neopixel.py").unlink()
    (drive / "hardware" / "oled.py").write_text("# mine")
    (drive / "code.txt").write_text("")
    (drive / "settings.toml").write_bytes(settings_for(grid="4x4"))
    before = {path: path.read_bytes() for path in drive.rglob("*.*")}
    assert cli.main(["doctor", str(drive)]) == 1
    said = capsys.readouterr().out
    for words in ("drive: lib/neopixel.py", "damaged: hardware/oled.py", "code.txt", "too small"):
        assert words in said
    assert {path: path.read_bytes() for path in drive.rglob("*.*")} == before


@pytest.mark.parametrize(
    "line",
    [
        'CODEBREAKER_SECRET = "6132"\nCODEBREAKER_START = "easy"',
        'CODEBREAKER_SECRET = "6132x"',
        'CODEBREAKER_SECRET 6132 = ""',
        "CODEBREAKER_SECRET: 6132",
        'CODEBREAKER_KEEPER_CODE = "6132"',
        'CODEBREAKER_START = "6132"',
        'CODEBREAKER_GRID = "8x8" P = "6132". "',
        'CODEBREAKER_PIN_LEFT = "6132"',
        'CODEBREAKER_PIN_LEFT = "A6132"',
    ],
)
def test_a_code_is_not_repeated_wherever_it_was_typed(line):
    report = Report()
    report.add_settings(parse_config(line.encode()))
    assert "6132" not in report.text()
    assert report.cures or "is set" in report.text()


def test_a_bundles_lines_lead_back_to_the_source():
    line_map = (
        "a/b1.mpy 1-60: one.py\n"
        "a/b1.mpy 61-90: codebreaker_core/two.py, subtract 60\n"  # as an older drive has it
    )
    printed = (
        'Traceback (most recent call last):\n  File "code.py", line 19, in <module>\n'
        '  File "a/b1.py", line 60, in _b\n  File "/a/mpy/b1.mpy", line 75, in _c\n'
        '  File "a/alone.mpy", line 7, in start\nValueError: GP4 in use\n'
    )
    assert first_traceback(printed, line_map) == [
        "code.py, line 19",
        "codebreaker_core/one.py, line 60",
        "codebreaker_core/two.py, line 15",
        "a/alone.py, line 7",
        "ValueError: GP4 in use",
    ]
