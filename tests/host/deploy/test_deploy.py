import subprocess
import sys
import zipfile
from types import SimpleNamespace

import pytest

from codebreaker_host import cli
from codebreaker_host.boards import micropython as micropython_board
from codebreaker_host.deploy import drives, plan
from codebreaker_host.drive import firmware
from codebreaker_host.drive.firmware import board_files
from codebreaker_host.driving import tour
from codebreaker_host.driving.player import Player
from codebreaker_host.support.errors import UserError
from codebreaker_host.virtual import VirtualBoard


@pytest.fixture
def drive(tmp_path):
    folder = tmp_path / "CIRCUITPY"
    folder.mkdir()
    (folder / "boot_out.txt").write_text("Adafruit CircuitPython 9.2.8 on 2025-05-28; Pico\n")
    return folder


def deploy(*words):
    return cli.main(["deploy", *map(str, words)])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def plays_with_hints(files):
    with VirtualBoard() as board:
        board.drive = files
        board.power_cycle()
        player = Player(board)
        player.choose("Play", "Medium")
        for _ in range(9):
            player.hold("left")
            player.wait_for("Hint:")
            player.press("check")
            if "CRACKED" in player.screen:
                return True
    return False


@pytest.mark.parametrize("flags", [(), ("--source",)])
def test_what_is_installed_has_licences_and_ends_with_code_py(drive, monkeypatch, flags):
    order, write = [], plan.write_through
    monkeypatch.setattr(plan, "write_through", lambda *file: (order.append(file[0]), write(*file)))
    assert deploy(drive, *flags) == 0
    files = contents(drive)
    assert order[-1] == drive / "code.py" and any(
        name.startswith("lib/neopixel.") for name in files
    )
    assert files["lib/adafruit-licences.txt"].count(b"Permission is hereby granted") == 3
    assert b"SIL OPEN FONT LICENSE" in files["codebreaker_core/data/font-licence.txt"]


def test_the_source_plays(drive):
    assert deploy(drive, "--source") == 0 and plays_with_hints(contents(drive))


def suffixes(drive):
    return {path.suffix for path in drive.glob("[ch]*/**/*py")}


def test_the_compiled_modules_play(drive, compiler, micropython, monkeypatch):
    assert deploy(drive) == 0 and suffixes(drive) == {".mpy"}
    for path in drive.rglob("*.mpy"):
        assert path.read_bytes().startswith(b"C\x06")
        path.write_bytes(b"M" + path.read_bytes()[1:])
    monkeypatch.setattr(micropython_board, "_drive", lambda _: SimpleNamespace(name=str(drive)))
    with micropython_board.MicroPythonBoard() as board:
        board.power_cycle()
        player = Player(board)
        assert "A duel won" in list(tour.duel(player)) and "CODEBREAKER" in player.lines[0]


@pytest.mark.parametrize(
    ("version", "suffix"), [("10.2.1", ".mpy"), ("11.0.0", ".py"), ("", ".mpy")]
)
def test_only_an_unknown_version_gets_source(drive, compiler, version, suffix):
    assert deploy(drive) == 0
    (drive / "boot_out.txt").write_text(f"Adafruit CircuitPython {version} on")
    assert deploy(drive) == 0 and suffixes(drive) == {suffix}


def test_older_source_cannot_hide_a_compiled_module_and_an_edit_is_kept(drive, compiler):
    assert deploy(drive, "--source") == 0
    (drive / "hardware" / "oled.py").write_bytes(b"mine = 1\n")
    assert deploy(drive) == 0
    left = {name: text for name, text in contents(drive).items() if name.endswith(".py")}
    assert left.pop("hardware/oled_backup1.py") == b"mine = 1\n"
    assert all(name in ("code.py", "safemode.py") or name.startswith("lib/") for name in left)


def running(program):
    def run(*words, **pipes):
        return subprocess.Popen([sys.executable, "-c", program, *words], **pipes)

    return SimpleNamespace(run=run)


@pytest.mark.parametrize(
    ("module", "words"),
    [
        (None, "not installed"),
        (SimpleNamespace(run=lambda *_, **__: subprocess.Popen("no-such-cross")), "does not run"),
        (running("raise SystemExit('no memory')"), "failed (no memory)"),
        (running("import sys; open(sys.argv[4], 'wb').write(b'M\\7\\0\\37')"), "cannot read"),
    ],
)
def test_without_a_working_compiler_source_is_installed(drive, monkeypatch, capsys, module, words):
    monkeypatch.setitem(sys.modules, "mpy_cross", module)
    firmware._compiled_files.cache_clear()
    assert deploy(drive) == 0 and words in capsys.readouterr().err
    assert board_files().items() <= contents(drive).items()


def test_the_users_own_files_are_kept(drive):
    own = {"settings.toml": b"CODEBREAKER_GRID=16x16\n", "lib/mine.py": b"x = 1\n"}
    (drive / "lib").mkdir()
    for name, content in (own | {"code.py": b"print('mine')\n"}).items():
        (drive / name).write_bytes(content)
    assert deploy(drive) == deploy(drive) == 0
    files = contents(drive)
    assert own.items() <= files.items() and files["code_backup1.py"] == b"print('mine')\n"
    assert "code_backup2.py" not in files


def test_its_own_stale_files_are_removed(drive):
    plan.Plan(drive, board_files() | {"codebreaker_core/old/gone.py": b"x = 1\n"}).carry_out()
    assert deploy(drive) == 0 and not (drive / "codebreaker_core" / "old").exists()


def test_a_small_drive_goes_without_the_largest_tree_and_still_plays(drive, monkeypatch, capsys):
    size = sum(-(-len(content) // 512) * 512 for content in board_files().values())
    monkeypatch.setattr(plan, "free_space", lambda _: (size - 130_000, 512))
    assert deploy(drive, "--source") == 0
    assert "tree_duel.bin was left out" in capsys.readouterr().out
    assert plays_with_hints(contents(drive))


def test_a_compiled_install_makes_room_in_the_same_way(drive, compiler, monkeypatch, capsys):
    files = firmware.files_for(9)
    size = sum(-(-len(content) // 512) * 512 for content in files.values())
    monkeypatch.setattr(plan, "free_space", lambda _: (size - 60_000, 512))
    assert deploy(drive) == 0 and "tree_duel.bin was left out" in capsys.readouterr().out
    assert files.keys() - contents(drive).keys() == {"codebreaker_core/data/tree_duel.bin"}


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("boot_out.txt", "Adafruit CircuitPython 8.2.10 on", "needs 9 or 10"),
        ("INFO_UF2.TXT", "UF2 Bootloader", "no CircuitPython yet"),
        ("settings.toml", "CODEBREAKER_GIRD = 8x8", "CODEBREAKER_GRID"),
        ("hardware", "a file", "in the way"),
        ("full", "", "is full"),
        ("locked", "", "read-only"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(
    drive, monkeypatch, capsys, name, content, words
):
    (drive / name).write_text(content)
    if name == "full":
        monkeypatch.setattr(plan, "free_space", lambda _: (50_000, 512))
    before = contents(drive)
    drive.chmod(0o555 if name == "locked" else 0o755)
    assert deploy(drive) == 2
    drive.chmod(0o755)
    assert words in capsys.readouterr().err and contents(drive) == before


def test_a_missing_drive_is_not_made(tmp_path, capsys):
    assert deploy(tmp_path / "CIRCUITPY") == 2
    assert "plugged in" in capsys.readouterr().err and not any(tmp_path.iterdir())


def test_a_zip_cannot_replace_the_users_settings(tmp_path):
    assert deploy(tmp_path / "toy.zip", "--source") == 0
    with zipfile.ZipFile(tmp_path / "toy.zip") as packed:
        files = {name: packed.read(name) for name in packed.namelist()}
    assert "settings.toml" not in files
    assert plays_with_hints(files | {"settings.toml": b"# mine\n"})


@pytest.mark.parametrize("mount", ["Volumes", "media/pat", "run/media/pat"])
def test_the_drive_is_found_where_linux_and_macos_mount_it(tmp_path, mount):
    board = tmp_path / mount / "CIRCUITPY"
    board.mkdir(parents=True)
    with pytest.raises(UserError, match="no CIRCUITPY"):
        drives.find_drive(drives.labelled_drives(tmp_path))
    (board / "boot_out.txt").touch()
    assert drives.find_drive(drives.labelled_drives(tmp_path)) == board
