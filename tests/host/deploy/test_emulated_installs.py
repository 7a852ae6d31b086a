"""The ready-made installs on real CircuitPython, on each image that CODEBREAKER_UF2 names."""

import io
import zipfile

import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.deploy.archive import zip_files, zipped
from codebreaker_host.driving.player import Player
from codebreaker_host.emulator import board as emulated
from codebreaker_host.emulator.board import EmulatedBoard
from tests.host.boards.test_emulator import IMAGES
from tests.host.deploy.images import RP2040, pages_of
from tests.host.deploy.test_archive import older_source
from tests.host.deploy.test_deploy import deploy
from tests.host.deploy.test_deploy_hazards import put

pytestmark = pytest.mark.parametrize("firmware", IMAGES, ids=lambda path: path.stem)
SETTINGS = settings_for(start="medium", secret="13546")


def test_a_pico_plays_the_dragged_bytes_and_keeps_its_game_at_an_update(
    firmware, tmp_path, monkeypatch
):
    toy, booted, chip = tmp_path / "toy.uf2", [], emulated.Chip
    monkeypatch.setattr(emulated, "Chip", lambda *given: (booted.append(given[0]), chip(*given))[1])
    put(tmp_path, "mine.toml", SETTINGS)
    assert deploy(toy, "--firmware", firmware, "--settings", tmp_path / "mine.toml") == 0
    with EmulatedBoard(toy) as board:
        board.power_cycle()
        Player(board).play("13564")
        save = board.saved()
    with EmulatedBoard(toy, save=save) as board:
        board.power_cycle()
        player = Player(board)
        player.wait_for("●3 ○2")
        player.play("13546")
        player.wait_for("CRACKED")
    dragged = bytearray(b"\xff" * (2 << 20))
    for address, page in pages_of(toy, RP2040).items():
        dragged[address - 0x10000000 : address - 0x10000000 + 256] = page
    assert booted[0] == dragged


def test_a_zip_plays_over_an_older_one_of_source(firmware, monkeypatch):
    with zipfile.ZipFile(io.BytesIO(zipped(zip_files(SETTINGS)))) as packed:
        drive = older_source() | {name: packed.read(name) for name in packed.namelist()}
    monkeypatch.setattr(emulated, "files_for", lambda version: drive)
    with EmulatedBoard(firmware, SETTINGS) as board:
        board.power_cycle()
        player = Player(board)
        player.play("13564", "13546")
        player.wait_for("CRACKED")
