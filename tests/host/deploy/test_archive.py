"""The compiled zip, on a new drive and on one that has an older install."""

import shutil
import zipfile
from types import SimpleNamespace

import pytest

from codebreaker_core.config import read_config
from codebreaker_host.boards import micropython as micropython_board
from codebreaker_host.deploy import archive
from codebreaker_host.deploy.settings import is_sample
from codebreaker_host.drive.firmware import board_files, driver_files, sample_settings
from codebreaker_host.driving.player import Player
from codebreaker_host.flash import fat
from codebreaker_host.flash.layouts import PICO
from tests.host.deploy.test_deploy import contents, deploy
from tests.host.deploy.test_deploy_hazards import board, put

# What is left on a Pico of the last zip of source, with its folders, once this one lies over it.
OLDER_SOURCE_BYTES = 253_952


@pytest.fixture(scope="module")
def toy_zip(tmp_path_factory):
    path = tmp_path_factory.mktemp("zip") / "toy.zip"
    assert deploy(path) == 0
    return path


def older_source():
    """The drivers, and a .py of each of our modules that fails if it is run."""
    modules = (name for name in board_files() if name.endswith(".py"))
    return dict.fromkeys(modules, b"raise SystemExit('older')\n") | driver_files()


def unpack_an_older_zip(drive):
    older = drive.with_name("older.zip")
    older.write_bytes(archive.zipped(older_source()))
    shutil.unpack_archive(older, drive)


def test_it_plays_over_older_source(toy_zip, tmp_path, compiler, micropython, monkeypatch):
    drive = board(tmp_path / "CIRCUITPY")
    unpack_an_older_zip(drive)
    shutil.unpack_archive(toy_zip, drive)
    for path in drive.rglob("*.mpy"):
        path.write_bytes(b"M" + path.read_bytes()[1:])
    monkeypatch.setattr(micropython_board, "_drive", lambda _: SimpleNamespace(name=str(drive)))
    with micropython_board.MicroPythonBoard() as toy:
        toy.power_cycle()
        player = Player(toy)
        player.choose("Play", "Medium")
        player.hold("left")
        player.wait_for("Hint:")


def test_it_fits_a_pico_beside_older_source(toy_zip, tmp_path, compiler):
    shutil.unpack_archive(toy_zip, tmp_path)
    assert fat.Volume(PICO.drive_size, contents(tmp_path)).free > OLDER_SOURCE_BYTES
    with zipfile.ZipFile(toy_zip) as packed:
        sizes = {entry.filename: entry.file_size for entry in packed.infolist()}
    names = list(sizes)
    first_module = next(name for name in names if name.endswith(".mpy"))
    for older in ("codebreaker_core/rules.py", "hardware/oled.py"):
        assert sizes[older] == 0 and names.index(older) < names.index(first_module)


def test_deploy_then_clears_up_after_both_zips(toy_zip, tmp_path):
    drive, clean = board(tmp_path / "CIRCUITPY"), board(tmp_path / "CLEAN")
    unpack_an_older_zip(drive)
    shutil.unpack_archive(toy_zip, drive)
    assert deploy(drive) == deploy(clean) == 0
    assert contents(drive) == contents(clean)


@pytest.mark.parametrize(
    ("own", "setup", "limit"), [(b"", "guide", 500), (b"CODEBREAKER_CURRENT_MA=900", None, 900)]
)
def test_it_asks_for_the_guide_unless_the_owner_has_settings(toy_zip, tmp_path, own, setup, limit):
    put(tmp_path, "settings.toml", own)
    shutil.unpack_archive(toy_zip, tmp_path)
    config = read_config(str(tmp_path / "settings.toml"))
    assert (config.setup, config.current_ma, config.problems) == (setup, limit, [])


def test_only_a_ready_made_sample_asks_for_the_guide():
    ready, own = (archive.zip_files(settings, as_source=True) for settings in (None, b""))
    assert own["settings.sample.toml"] == sample_settings() != ready["settings.sample.toml"]
    assert is_sample(ready["settings.sample.toml"])
