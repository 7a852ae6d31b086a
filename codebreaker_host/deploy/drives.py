"""Finds CIRCUITPY, and checks what it is."""

import os
import platform
import re
import shutil
import string
import sys
from pathlib import Path

from codebreaker_host.drive.firmware import CORE, ROOT
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import with_target

from .boot_out import read_boot_out

_MOUNT_PATTERNS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)
_LARGEST_BOARD = 128 << 20  # bytes. A larger drive with a boot_out.txt holds somebody's backup


def labelled_drives(root: Path = Path("/")) -> dict[Path, str]:
    if sys.platform == "win32":
        import ctypes

        system = ctypes.windll.kernel32
        system.SetErrorMode(1)  # no "insert a disk" box for an empty card reader
        label = ctypes.create_unicode_buffer(261)
        return {
            Path(drive): label.value
            for drive in (f"{letter}:\\" for letter in string.ascii_uppercase)
            if system.GetVolumeInformationW(drive, label, len(label), None, None, None, None, 0)
        }
    return {path: path.name for pattern in _MOUNT_PATTERNS for path in root.glob(pattern)}


def _is_a_board(path: Path, label: str) -> bool:
    if label.upper().startswith("CIRCUITPY"):
        # An unplugged board can leave an empty folder of the same name behind.
        return os.path.ismount(path) or os.path.exists(path / "boot_out.txt")
    if not read_boot_out(path).version:
        return False
    return not os.path.ismount(path) or shutil.disk_usage(path).total <= _LARGEST_BOARD


def find_drive(drives: dict[Path, str]) -> Path:
    found = sorted(path for path, label in drives.items() if _is_a_board(path, label))
    if len(found) > 1:
        raise UserError(f"there are several boards. Name one: {', '.join(map(str, found))}")
    if found:
        return found[0]
    for path, label in drives.items():
        if label in ("RPI-RP2", "RP2350"):
            raise _no_circuitpython(path)
    raise UserError(
        "no CIRCUITPY drive was found. Plug the board in with a cable that carries data, and open"
        " the drive once. Or name a folder, or a .zip or .uf2 file to write."
    )


def _no_circuitpython(drive: Path) -> UserError:
    return UserError(
        f"{drive} is a board with no CircuitPython yet. Copy its .uf2 file there, from"
        " https://circuitpython.org/downloads, and try again."
    )


def major_version(drive: Path) -> int | None:
    number = re.match(r"\d+", read_boot_out(drive).version)
    return int(number[0]) if number else None


def is_source(folder: Path) -> bool:
    """This project's own, or another clone's. A board may hold a clone that was copied by hand."""
    folder = folder.resolve()
    ours = (CORE, CORE.parent / "codebreaker_host", ROOT / "hardware")
    if folder in (CORE.parent, ROOT) or any(map(folder.is_relative_to, ours)):
        return True
    return (folder / "codebreaker_host").is_dir() and major_version(folder) is None


def check_drive(drive: Path) -> str:
    """Returns a line that says what the drive is."""
    if not drive.is_dir():
        raise UserError(f"{with_target(drive)} is not a folder. Is the board plugged in?")
    if is_source(drive):
        raise UserError(
            f"{drive} holds Codebreaker's source, which deploy would replace with the board's"
            " copies. Name the board's drive, an empty folder or a .zip file."
        )
    if (drive / "INFO_UF2.TXT").exists():
        raise _no_circuitpython(drive)
    if not os.access(drive, os.W_OK) or not drive.stat().st_mode & 0o222:
        raise UserError(
            f"{drive} is read-only. Unplug the board and plug it in again. If it has a boot.py"
            " that remounts the drive, remove that."
        )
    version = read_boot_out(drive).version
    if not version:
        return f"{drive} names no CircuitPython version, so it is taken as a plain folder."
    return check_version(drive, version)


def check_version(place: Path, version: str) -> str:
    """Of a drive or an image. Returns a line that names the version."""
    major = int(re.split(r"\D", version)[0])
    if major < 9:
        raise UserError(
            f"{place} has CircuitPython {version}, and Codebreaker needs 9 or 10."
            " Get it from https://circuitpython.org/downloads."
        )
    untried = " Codebreaker has been tried only on 9 and 10." if major > 10 else ""
    return f"{place} has CircuitPython {version}.{untried}"


def computer_warning() -> str | None:
    """Why writing to a board may go badly from this computer."""
    if not re.match(r"14\b|15\.[01]\b", platform.mac_ver()[0]):
        return None
    return (
        "macOS 14 and early 15 can hold back writes to a drive this small, or take many minutes"
        " over them (adafruit/circuitpython#8449, #8918). Let deploy finish, and eject the drive"
        " before you unplug it. Or drag one file instead: deploy toy.uf2 --firmware FILE"
    )
