"""The firmware as a zip, for a computer that cannot run `deploy`."""

import io
import zipfile
from pathlib import Path

from codebreaker_host.errors import UserError
from codebreaker_host.files import write_file
from codebreaker_host.firmware import board_files, safemode_file, sample_settings

from .plan import MANIFEST, manifest_of

_UNLISTED = (MANIFEST, "settings.toml", "settings.sample.toml", "safemode.sample.py")


def _is_ours(path: Path) -> bool:
    """Written by deploy, with nothing added or edited since."""
    try:
        with zipfile.ZipFile(path) as packed:
            listed = packed.read(MANIFEST).decode().splitlines()
            return all(
                entry.filename in _UNLISTED or f"{entry.CRC:08x} {entry.filename}" in listed
                for entry in packed.infolist()
            )
    except (OSError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
        return False


def write_zip(path: Path, settings: bytes | None) -> None:
    if path.exists() and not _is_ours(path):
        raise UserError(
            f"{path} exists, and is not a zip as deploy wrote it. It was left as it is."
            " Name another file."
        )
    # Source, since unpacking removes nothing, and an older .py would hide a newer .mpy.
    files = ({"settings.toml": settings} if settings else {}) | board_files()
    extras = {MANIFEST: manifest_of(files), "settings.sample.toml": sample_settings()}
    # Unpacked over a drive, a sample under its real name would replace the builder's own.
    extras["safemode.sample.py"] = safemode_file()["safemode.py"]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in (extras | files).items():
            packed.writestr(name, content)
    write_file(path, archive.getvalue())
    print(f"Wrote {path}. Unpack it onto CIRCUITPY, with CircuitPython 9 or 10.")
    print("Then rename safemode.sample.py to safemode.py, unless you have one of your own.")
