"""The three commands against real CircuitPython."""

# ruff: noqa: F811

import re

import pytest

from codebreaker_host.emulator.board import EmulatedBoard
from codebreaker_host.usb import console
from tests import ROOT
from tests.host.boards.test_emulator import firmware, pico  # noqa: F401
from tests.host.usb.cable import Cable
from tests.host.usb.test_backups import SAMPLE, state


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(console, "PATIENCE", 600)


def test_the_doctor_finds_a_stuck_button_and_measures_the_heap(pico, command):
    board = pico().board
    board.set_button("left", True)
    said = command(Cable(board), "doctor")[1]
    print(said)
    assert "LEFT, on GP10, is stuck" in said and "I2C: 0x3C" in said and "Start: ready" in said
    assert 20 < int(re.search(r"Free heap: (\d+),", said)[1]) < 125


@pytest.mark.parametrize(
    "emptied, error, code",
    [
        ("lib/neopixel.py", "AttributeError", "neopixel.NeoPixel("),
        ("codebreaker_core/data/en.bin", "OSError", "en.bin is missing or damaged"),
    ],
    ids=["a module", "a bundle"],
)
def test_the_doctor_leads_a_traceback_back_to_the_source(firmware, command, emptied, error, code):
    with EmulatedBoard(firmware, files={emptied: b""}) as board:
        board.switch_on()
        said = command(Cable(board), "doctor")[1]
    source, line = re.findall(rf"(\S+), line (\d+) {error}", said)[0]
    assert code in (ROOT / source).read_text().splitlines()[int(line) - 1]


@pytest.mark.parametrize("keys", [{}, {"eeprom": "0x50"}], ids=["nvm", "chip"])
def test_a_save_goes_in_and_comes_out(pico, command, tmp_path, keys):
    board = pico(**keys).board
    (tmp_path / "in.save").write_bytes(SAMPLE)
    for name, file in (("restore", "in.save"), ("backup", "out.save")):
        status, said = command(Cable(board), name, tmp_path / file)
        assert status == 0 and "Warning" not in said, said
    assert state((tmp_path / "out.save").read_bytes()) == state(board.saved()) == state(SAMPLE)
