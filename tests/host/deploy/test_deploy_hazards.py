"""What deploy finds on real drives, and in the folders that it is pointed at by mistake."""

import errno
import shutil
import zipfile

import pytest

from codebreaker_host.boards.parts import settings_for
from codebreaker_host.deploy import drives, manifest, plan
from codebreaker_host.drive import firmware
from codebreaker_host.support.errors import UserError
from tests import SAMPLES
from tests.host.deploy.test_deploy import contents, deploy

FIRST_SAMPLE = (SAMPLES / "first_settings.toml").read_bytes()


@pytest.fixture
def drive(tmp_path):
    return board(tmp_path / "CIRCUITPY")


def board(folder, chip="rp2040", board_id="raspberry_pi_pico", version="10.2.1"):
    folder.mkdir(parents=True, exist_ok=True)
    text = f"Adafruit CircuitPython {version} on 2025-05-28; A board with {chip}\r\n"
    (folder / "boot_out.txt").write_text(f"{text}Board ID:{board_id}\r\n")
    return folder


def put(drive, name, content=b"mine"):
    (drive / name).parent.mkdir(parents=True, exist_ok=True)
    (drive / name).write_bytes(content)


def test_whatever_would_hide_a_file_is_renamed_and_nothing_is_lost(drive, capsys):
    hiding = {
        "neopixel.mpy": "neopixel_backup1.mpy",
        "adafruit_displayio_ssd1306.py": "adafruit_displayio_ssd1306_backup1.py",
        "neopixel/notes.txt": "neopixel_backup1/notes.txt",
        "lib/neopixel/__init__.py": "lib/neopixel_backup1/__init__.py",
        "hardware/oled/a.png": "hardware/oled_backup1/a.png",
        "code.txt": "code_backup1.txt",
    }
    harmless = ("lib/neopixel.mpy", "hardware.py", "main.py")
    for name in (*hiding, *harmless):
        put(drive, name, name.encode())
    assert deploy(drive, "--source") == 0
    files = contents(drive)
    assert {name: files[copy].decode() for name, copy in hiding.items()} == {n: n for n in hiding}
    assert not files.keys() & hiding.keys() and all(name in files for name in harmless)
    assert "neopixel.mpy would hide" in capsys.readouterr().out


def test_a_package_of_an_older_install_cannot_hide_a_module(drive):
    plan.Plan(drive, {"hardware/oled/deep/old.py": b"x = 1\n"}).carry_out()
    assert deploy(drive, "--source") == 0
    assert not [path for path in drive.glob("hardware/oled*") if path.is_dir()]


@pytest.mark.parametrize("name", ["safemode.py", "safemode.txt"])
def test_a_builders_safemode_stays_in_charge(drive, name, capsys):
    put(drive, name)
    assert deploy(drive, "--source") == deploy(drive, "--source") == 0
    assert {n: text for n, text in contents(drive).items() if "safemode" in n} == {name: b"mine"}
    assert f"Your {name} was kept" in capsys.readouterr().out


def test_our_own_safemode_is_updated(drive):
    plan.Plan(drive, {"safemode.py": b"# older\n"}).carry_out()
    assert deploy(drive, "--source") == 0
    assert contents(drive)["safemode.py"] == firmware.safemode_file()["safemode.py"]


def test_a_renamed_drive_is_found(tmp_path):
    (tmp_path / "Volumes" / "PHOTOS").mkdir(parents=True)
    toy = board(tmp_path / "Volumes" / "MY TOY")
    assert drives.find_drive(drives.labelled_drives(tmp_path)) == toy
    board(tmp_path / "Volumes" / "CIRCUITPY")
    with pytest.raises(UserError, match="several boards"):
        drives.find_drive(drives.labelled_drives(tmp_path))


def test_a_backup_on_a_large_disk_is_no_board(tmp_path, monkeypatch):
    monkeypatch.setattr(drives.os.path, "ismount", lambda path: True)
    with pytest.raises(UserError, match="no CIRCUITPY"):
        drives.find_drive({board(tmp_path): "BACKUPS"})


def test_progress_is_shown_while_it_writes(drive, monkeypatch, capsys):
    seen, write = [], plan.write_through
    monkeypatch.setattr(
        plan, "write_through", lambda *file: (seen.append(capsys.readouterr().out), write(*file))
    )
    assert deploy(drive, "--source") == 0
    assert sum("Writing file" in printed for printed in seen) >= 4


def test_on_a_mac_the_companion_files_are_allowed_for_and_removed(drive, monkeypatch, capsys):
    def write_as_a_mac(path, content):
        path.write_bytes(content)
        path.with_name("._" + path.name).write_bytes(bytes(4096))

    def lacking():
        assert deploy(drive, "--source") == 2
        return int(capsys.readouterr().err.split("the drive is full. Free ")[1].split()[0])

    monkeypatch.setattr(plan, "write_through", write_as_a_mac)
    with monkeypatch.context() as small:
        small.setattr(plan, "free_space", lambda _: (1000, 512))
        small.setattr(plan.sys, "platform", "linux")
        elsewhere = lacking()
        small.setattr(plan.sys, "platform", "darwin")
        assert lacking() == elsewhere + 32
    put(drive, "._mine.txt")
    assert deploy(drive, "--source") == 0
    assert [path.name for path in drive.rglob("._*")] == ["._mine.txt"]


def test_a_drive_that_fills_up_meanwhile_is_called_full(drive, monkeypatch, capsys):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(plan, "write_through", no_room)
    assert deploy(drive, "--source") == 2 and "the drive is full" in capsys.readouterr().err


def test_only_a_zip_of_our_own_is_replaced(tmp_path, capsys):
    ours, photos, other = (tmp_path / f"{name}.zip" for name in ("toy", "photos", "other"))
    assert deploy(ours) == deploy(ours) == 0
    other.write_bytes(b"no zip at all")
    for path in (ours, photos):
        with zipfile.ZipFile(path, "a") as packed:
            assert "safemode.py" not in packed.namelist()
            packed.writestr("cat.jpg", b"a cat")
    before = contents(tmp_path)
    assert [deploy(path) for path in (ours, photos, other)] == [2, 2, 2]
    assert contents(tmp_path) == before and "left as it is" in capsys.readouterr().err


def repack(path, changes):
    with zipfile.ZipFile(path) as packed:
        files = {name: packed.read(name) for name in packed.namelist()} | changes
    with zipfile.ZipFile(path, "w") as packed:
        for name, content in files.items():
            packed.writestr(name, content)


@pytest.mark.parametrize("name", ["settings.toml", "settings.sample.toml", "safemode.sample.py"])
def test_a_zip_with_an_edited_file_is_not_replaced(tmp_path, name):
    path, settings = tmp_path / "toy.zip", tmp_path / "mine.toml"
    for grid in ("16x16", "8x32"):
        settings.write_bytes(settings_for(grid=grid))
        assert deploy(path, "--settings", settings) == 0
    repack(path, {name: settings_for(start="easy")})
    before = path.read_bytes()
    assert deploy(path) == 2 and path.read_bytes() == before


def test_a_zip_of_the_first_release_is_replaced(tmp_path):
    files = {"code.py": b"# older\n"}
    files |= {plan.MANIFEST: manifest.manifest_of(files), "settings.sample.toml": FIRST_SAMPLE}
    with zipfile.ZipFile(tmp_path / "toy.zip", "w") as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    assert deploy(tmp_path / "toy.zip") == 0


def test_after_a_zip_over_an_install_deploy_knows_the_files_of_both(drive, tmp_path):
    settings = tmp_path / "mine.toml"
    settings.write_bytes(settings_for(grid="16x16"))
    plan.Plan(drive, {"hardware/oled.mpy": b"older", "hardware/gone.mpy": b"older"}).carry_out()
    assert deploy(tmp_path / "toy.zip", "--settings", settings) == 0
    shutil.unpack_archive(tmp_path / "toy.zip", drive)
    clean = board(tmp_path / "CLEAN")
    assert deploy(drive) == deploy(clean, "--settings", settings) == 0
    assert {n: c for n, c in contents(drive).items() if n != plan.MANIFEST} == {
        n: c for n, c in contents(clean).items() if n != plan.MANIFEST
    }


def test_an_earlier_releases_untouched_sample_gives_way(drive, tmp_path):
    put(drive, "settings.toml", FIRST_SAMPLE)
    put(tmp_path, "mine.toml", settings_for(grid="16x16"))
    assert deploy(drive, "--source", "--settings", tmp_path / "mine.toml") == 0
    assert contents(drive)["settings.toml"] == settings_for(grid="16x16")


@pytest.mark.parametrize(
    ("board_id", "name", "warning"),
    [
        ("waveshare_rp2040_zero", "settings.toml", "only a Pico can measure"),
        ("raspberry_pi_pico", "settings.toml.txt", "does not read settings.toml.txt"),
        ("raspberry_pi_pico", "settings.toml", ""),
    ],
)
def test_settings_that_will_not_act_get_a_warning(tmp_path, capsys, board_id, name, warning):
    drive = board(tmp_path / "CIRCUITPY", board_id=board_id)
    put(drive, name, settings_for(battery="yes"))
    assert deploy(drive, "--source") == 0
    printed = capsys.readouterr().out
    assert warning in printed and ("Warning" in printed) == bool(warning)


def test_a_clone_is_not_replaced_with_lean_copies(tmp_path, monkeypatch, capsys):
    shutil.copytree(firmware.ROOT / "hardware", tmp_path / "hardware")
    (tmp_path / "codebreaker_host").mkdir()
    before = contents(tmp_path)
    monkeypatch.chdir(tmp_path)
    assert deploy(".") == 2 and "source" in capsys.readouterr().err
    assert contents(tmp_path) == before
    for folder in (firmware.ROOT, firmware.CORE):
        with pytest.raises(UserError, match="source"):
            drives.check_drive(folder)


@pytest.mark.parametrize(
    ("chip", "version", "words"),
    [
        ("samd21g18", "10.2.1", "too little memory"),
        ("ESP32S3", "10.2.1", "esp32s3, is untried"),
        ("rp2350a", "9.2.0", "Install 9.2.1"),
        ("rp2350b", "9.2.0-rc.0", "Install 9.2.1"),
        ("rp2350a", "9.2.1", "is untried on one"),
        ("rp2040", "9.2.0", None),
    ],
)
def test_an_unfit_chip_or_version_is_warned_of(tmp_path, capsys, chip, version, words):
    assert deploy(board(tmp_path, chip, version=version), "--source") == 0
    warnings = [line for line in capsys.readouterr().out.splitlines() if "Warning" in line]
    assert [words in warning for warning in warnings] == ([True] if words else [])


@pytest.mark.parametrize(
    ("board_id", "keys", "status", "words"),
    [
        ("raspberry_pi_pico", {"pin_leds": 24}, 2, "no GP24"),
        ("raspberry_pi_pico", {"pin_leds": "D5"}, 2, "no D5"),
        ("waveshare_rp2040_zero", {"pin_leds": 29}, 0, "Installed"),
        ("an_unknown_board", {"pin_leds": "D5"}, 0, "Installed"),
        ("an_unknown_board", {"pin_knob_a": 2}, 2, "adjacent"),
        ("adafruit_qtpy_rp2040", {}, 0, "Set this board's"),
        ("an_unknown_board", {}, 0, "does not know those of an_unknown_board"),
        ("adafruit_macropad_rp2040", {}, 0, "Warning: Codebreaker does not work on a MacroPad"),
    ],
)
def test_pins_are_checked_against_the_board(tmp_path, capsys, board_id, keys, status, words):
    put(board(tmp_path, board_id=board_id), "settings.toml", settings_for(**keys))
    assert deploy(tmp_path, "--source") == status and words in "".join(capsys.readouterr())
