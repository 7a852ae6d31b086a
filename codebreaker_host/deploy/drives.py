"""Finds CIRCUITPY, and checks what it is."""

import os
import re
import string
import sys
from pathlib import Path

from codebreaker_host.errors import UserError

_MOUNT_PATTERNS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)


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


def find_drive(drives: dict[Path, str]) -> Path:
    # An unplugged board can leave an empty folder of the same name behind.
    found = sorted(
        path
        for path, label in drives.items()
        if label.upper().startswith("CIRCUITPY")
        and (os.path.ismount(path) or os.path.exists(path / "boot_out.txt"))
    )
    if len(found) > 1:
        raise UserError(f"there are several boards. Name one: {', '.join(map(str, found))}")
    if found:
        return found[0]
    for path, label in drives.items():
        if label in ("RPI-RP2", "RP2350"):
            raise _no_circuitpython(path)
    raise UserError(
        "no CIRCUITPY drive was found. Plug the board in with a cable that carries data, and open"
        " the drive once. Or name a folder, or a .zip file to write."
    )


def _no_circuitpython(drive: Path) -> UserError:
    return UserError(
        f"{drive} is a board with no CircuitPython yet. Copy its .uf2 file there, from"
        " https://circuitpython.org/downloads, and try again."
    )


def _named_version(drive: Path) -> re.Match[str] | None:
    boot_out = drive / "boot_out.txt"
    text = boot_out.read_text("utf-8", "replace") if boot_out.is_file() else ""
    return re.search(r"CircuitPython ((\d+)\S*)", text)


def major_version(drive: Path) -> int | None:
    version = _named_version(drive)
    return int(version[2]) if version else None


def check_drive(drive: Path) -> str:
    """Returns a line that says what the drive is."""
    if not drive.is_dir():
        raise UserError(f"{drive} is not a folder. Is the board plugged in?")
    if (drive / "INFO_UF2.TXT").exists():
        raise _no_circuitpython(drive)
    if not os.access(drive, os.W_OK) or not drive.stat().st_mode & 0o222:
        raise UserError(
            f"{drive} is read-only. Unplug the board and plug it in again. If it has a boot.py"
            " that remounts the drive, remove that."
        )
    version = _named_version(drive)
    if not version:
        return f"{drive} names no CircuitPython version, so it is taken as a plain folder."
    if int(version[2]) < 9:
        raise UserError(
            f"{drive} has CircuitPython {version[1]}, and Codebreaker needs 9 or 10."
            " Get it from https://circuitpython.org/downloads."
        )
    untried = " Codebreaker has been tried only on 9 and 10." if int(version[2]) > 10 else ""
    return f"{drive} has CircuitPython {version[1]}.{untried}"
