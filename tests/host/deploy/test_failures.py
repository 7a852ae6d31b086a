"""Links, damaged lists, failed writes, and the ways of Windows and macOS."""

import errno
import os
import random
from types import SimpleNamespace

import pytest

from codebreaker_core.config import read_config
from codebreaker_host.deploy import drives, plan
from codebreaker_host.deploy.manifest import MANIFEST, manifest_line
from codebreaker_host.support.errors import UserError
from tests.host.deploy.test_deploy import contents, deploy
from tests.host.deploy.test_deploy_hazards import board, put

OLD = {"hardware/a.py": b"old a\n", "hardware/gone.py": b"gone\n", "code.py": b"old code\n"}
NEW = {
    "safemode.py": b"safe mode\n",
    "hardware/a.py": b"the new a\n",
    "lib/b.py": b"the new b\n",
    "code.py": b"the new code\n",
}


@pytest.fixture
def drive(tmp_path):
    return board(tmp_path / "CIRCUITPY")


@pytest.mark.parametrize("name", ["code.py", "hardware", "hardware/a.py", MANIFEST])
@pytest.mark.parametrize("target", ["mine", "mine/a.py", "not-there", "CIRCUITPY/{}"])
def test_a_link_is_never_written_through(drive, tmp_path, name, target):
    put(tmp_path, "mine/a.py")
    (drive / name).parent.mkdir(exist_ok=True)
    (drive / name).symlink_to(tmp_path / target.format(name))
    before = contents(tmp_path)
    with pytest.raises(UserError, match="is a link"):
        plan.Plan(drive, NEW).carry_out()
    assert contents(tmp_path) == before


def test_neither_a_backup_nor_a_hard_link_reaches_outside(drive, tmp_path):
    put(tmp_path, "program.py")
    os.link(tmp_path / "program.py", drive / "code.py")
    (drive / "code_backup1.py").symlink_to(tmp_path / "not-there")
    plan.Plan(drive, NEW).carry_out()
    assert contents(drive)["code_backup2.py"] == (tmp_path / "program.py").read_bytes() == b"mine"
    assert not (tmp_path / "not-there").exists()


@pytest.mark.parametrize(
    "damage",
    [
        b"00000000 a\0b",
        b"00000000 " + b"a" * 5000,
        random.Random(1).randbytes(5000),
        manifest_line("../outside.py", b"mine").encode(),
        b"00000000 loop/a.py",
    ],
    ids=["nul", "long", "random", "outside", "loop"],
)
def test_a_damaged_line_of_the_manifest_is_passed_over(drive, tmp_path, damage):
    put(tmp_path, "outside.py")
    (drive / "loop").symlink_to(drive / "loop")
    plan.Plan(drive, OLD).carry_out()
    put(drive, MANIFEST, damage + b"\n" + contents(drive)[MANIFEST])
    plan.Plan(drive, NEW).carry_out()
    assert contents(drive).keys() == {*NEW, MANIFEST, "boot_out.txt"}
    assert (tmp_path / "outside.py").exists()


@pytest.mark.parametrize("failing", range(7))
def test_a_second_try_ends_as_one_good_try_would(tmp_path, monkeypatch, failing):
    smooth, rough = board(tmp_path / "smooth"), board(tmp_path / "rough")
    for drive in (smooth, rough):
        plan.Plan(drive, OLD).carry_out()
        put(drive, "lib/b.py", b"my own b")
    plan.Plan(smooth, NEW).carry_out()
    writes = []

    def write(path, content):
        writes.append(path)
        path.write_bytes(content[: 4 if len(writes) > failing else None])
        if len(writes) > failing:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as broken, pytest.raises(OSError):
        broken.setattr(plan, "write_through", write)
        plan.Plan(rough, NEW).carry_out()
    plan.Plan(rough, NEW).carry_out()
    assert contents(rough) == contents(smooth)
    assert [name for name in contents(rough) if "backup" in name] == ["lib/b_backup1.py"]


@pytest.mark.parametrize("sectors", [1, 2])
def test_windows_is_asked_for_the_size_of_a_cluster(drive, monkeypatch, sectors):
    def get_disk_free_space(root, sectors_a_cluster, sector_size, free, total):
        sectors_a_cluster._obj.value, sector_size._obj.value = sectors, 512
        return root == drive.anchor

    kernel = SimpleNamespace(GetDiskFreeSpaceW=get_disk_free_space)
    monkeypatch.setattr(plan.ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(plan, "sys", SimpleNamespace(platform="win32"))
    assert plan.free_space(drive)[1] == sectors * 512


@pytest.mark.parametrize(
    ("release", "warned"), [("13.6", False), ("14.0", True), ("15.1.1", True), ("26.1", False)]
)
def test_a_mac_that_writes_badly_is_warned_of_first(drive, monkeypatch, capsys, release, warned):
    monkeypatch.setattr(drives.platform, "mac_ver", lambda: (release, ("", "", ""), "arm64"))
    assert deploy(drive, "--source") == 0
    assert ("Warning: macOS" in capsys.readouterr().out.partition("Writing file")[0]) == warned


def test_an_interrupted_run_says_that_the_toy_is_not_whole(drive, monkeypatch, capsys):
    def interrupt(path, content):
        raise KeyboardInterrupt

    monkeypatch.setattr(plan, "write_through", interrupt)
    assert deploy(drive, "--source") == 130
    assert "Run deploy again" in capsys.readouterr().err


def test_a_dangling_link_for_a_drive_is_named_with_its_target(tmp_path, capsys):
    (tmp_path / "toy").symlink_to(tmp_path / "unplugged")
    assert deploy(tmp_path / "toy") == 2
    assert f"a link to {tmp_path / 'unplugged'}" in capsys.readouterr().err


@pytest.mark.parametrize(("own", "grid"), [(b"", (16, 16)), (b"CODEBREAKER_GRID=8x32", (8, 32))])
def test_settings_that_were_typed_into_a_zips_sample_stay_in_force(drive, own, grid):
    put(drive, "settings.toml", own)
    put(drive, "settings.sample.toml", b"CODEBREAKER_GRID=16x16")
    assert read_config(str(drive / "settings.toml")).grid == grid
    assert deploy(drive, "--source") == 0
    assert read_config(str(drive / "settings.toml")).grid == grid
