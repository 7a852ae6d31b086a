"""CircuitPython and the drive as one UF2."""

import os
import shutil
import subprocess

import pytest

from codebreaker_core.config import read_config
from codebreaker_host.boards.parts import settings_for
from codebreaker_host.deploy.economies import is_dispensable
from codebreaker_host.drive.firmware import board_files, files_for
from tests.conftest import skip_except_in_ci
from tests.host.deploy.images import BOARDS, copy_out, pages_of, stand_in, volume_of
from tests.host.deploy.test_deploy import contents, deploy
from tests.host.deploy.test_deploy_hazards import put

PICO = "raspberry_pi_pico"


@pytest.fixture
def fsck():
    program = shutil.which("fsck.fat", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program or not shutil.which("mcopy"):
        skip_except_in_ci("install dosfstools and mtools")
    return program


def written(folder, board_id=PICO, *flags, version="10.2.1"):
    toy = folder / "toy.uf2"
    assert deploy(toy, "--firmware", stand_in(folder, board_id, version), *flags) == 0
    return toy


@pytest.mark.parametrize("board_id", BOARDS)
def test_it_has_the_firmware_and_whole_sectors_and_leaves_nvm_alone(tmp_path, board_id):
    family, drive_at, size = BOARDS[board_id]
    pages = pages_of(written(tmp_path, board_id), family)
    assert pages_of(stand_in(tmp_path, board_id), family).items() <= pages.items()
    assert not any(drive_at - 4096 <= address < drive_at for address in pages)
    assert drive_at in pages and max(pages) < drive_at + size
    assert all(address % 4096 == number % 16 * 256 for number, address in enumerate(pages))
    assert len(pages) % 16 == 0


@pytest.mark.parametrize("board_id", BOARDS)
def test_other_tools_pass_the_volume_and_read_every_file(tmp_path, board_id, fsck, capsys):
    volume = volume_of(written(tmp_path, board_id), board_id)
    checked = subprocess.run([fsck, "-n", "-v", volume], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout
    assert f"{BOARDS[board_id][2] // 512} sectors total" in checked.stdout
    assert "12 bit entries" in checked.stdout
    drive = copy_out(volume)
    found, printed = contents(drive), capsys.readouterr().out
    missing = [name for name, content in files_for(10).items() if found.get(name) != content]
    assert all(f"{name} was left out" in printed for name in missing if name.endswith(".bin"))
    assert all(map(is_dispensable, missing)) and "codebreaker_core/data/tree_classic.bin" in found
    assert bool(missing) == (board_id == "raspberry_pi_pico_w")
    assert read_config(str(drive / "settings.toml")).setup == "guide"
    assert "replaces every file" in printed


def test_deploy_knows_the_files_on_a_dragged_drive(tmp_path, fsck, capsys):
    drive = copy_out(volume_of(written(tmp_path), PICO))
    put(drive, "boot_out.txt", b"Adafruit CircuitPython 10.2.1 on 2026-01-01; Pico with rp2040")
    assert deploy(drive, "--source") == 0
    assert not [name for name in contents(drive) if "_backup" in name or name.endswith(".mpy")]


def test_it_holds_the_builders_own_settings(tmp_path, fsck):
    put(tmp_path, "mine.toml", settings_for(grid="16x16"))
    toy = written(tmp_path, PICO, "--settings", tmp_path / "mine.toml")
    assert contents(copy_out(volume_of(toy, PICO)))["settings.toml"] == settings_for(grid="16x16")


def test_a_version_that_may_not_read_compiled_files_gets_source(tmp_path, fsck, capsys):
    found = contents(copy_out(volume_of(written(tmp_path, version="11.0.0"), PICO)))
    assert board_files().items() <= found.items()
    assert "tried only on 9 and 10" in capsys.readouterr().out


def test_writing_it_again_gives_the_same_bytes(tmp_path):
    assert written(tmp_path).read_bytes() == written(tmp_path).read_bytes()


def spoilt(folder, change):
    path = stand_in(folder)
    path.write_bytes(change(path.read_bytes()))
    return path


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (lambda at: stand_in(at, "adafruit_feather_rp2040", like=PICO), "adafruit_feather_rp2040"),
        (lambda at: stand_in(at, "raspberry_pi_pico_w", like=PICO), "does not divide the flash"),
        (lambda at: stand_in(at, "raspberry_pi_pico2", like=PICO), "does not divide the flash"),
        (lambda at: stand_in(at, version="8.2.10"), "needs 9 or 10"),
        (lambda at: spoilt(at, lambda uf2: uf2[:-512]), "not a whole UF2"),
        (lambda at: spoilt(at, lambda uf2: b"<html>Not found</html>"), "not a whole UF2"),
        (lambda at: spoilt(at, lambda uf2: uf2.replace(b"Circuit", b"  Micro")), "not CircuitP"),
        (written, "already holds a drive"),
        (lambda at: at / "absent.uf2", "cannot read"),
    ],
)
def test_a_wrong_image_is_refused_with_its_cause(tmp_path, capsys, image, cause):
    assert deploy(tmp_path / "new.uf2", "--firmware", image(tmp_path)) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "new.uf2").exists()


def test_a_slip_on_the_command_line_changes_nothing(tmp_path, capsys):
    image, other = stand_in(tmp_path), stand_in(tmp_path, version="9.2.8")
    put(tmp_path, "bad.toml", settings_for(grid="3x3"))
    before, toy = contents(tmp_path), tmp_path / "toy.uf2"
    for words, cause in (
        ((toy,), "name it with --firmware"),
        ((image, "--firmware", image), "both the firmware and the result"),
        ((other, "--firmware", image), "not a UF2 as deploy wrote it"),
        ((tmp_path, "--firmware", image), "--firmware is for writing a .uf2"),
        (("--firmware", image), "--firmware is for writing a .uf2"),
        ((toy, "--firmware", image, "--settings", tmp_path / "bad.toml"), "needs mending"),
    ):
        assert deploy(*words) == 2 and cause in capsys.readouterr().err
    assert contents(tmp_path) == before
