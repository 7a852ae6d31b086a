"""The firmware as a zip, for a computer that cannot run `deploy`."""

import io
import zipfile
from pathlib import Path

from codebreaker_host.drive.firmware import board_files, safemode_file, sample_settings
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import write_file

from .plan import MANIFEST, ZIP_MANIFEST, manifest_line
from .settings import is_sample


def _can_replace(path: Path, files: dict[str, bytes]) -> bool:
    """Each file in it is as deploy wrote it, or as it is about to."""
    try:
        with zipfile.ZipFile(path) as packed:
            manifest = ZIP_MANIFEST if ZIP_MANIFEST in packed.namelist() else MANIFEST
            known = packed.read(manifest).decode().splitlines()
            known += [manifest_line(*file) for file in files.items()]
            return all(
                entry.filename == manifest
                or f"{entry.CRC:08x} {entry.filename}" in known
                or entry.filename == "settings.sample.toml"
                and is_sample(packed.read(entry))
                for entry in packed.infolist()
            )
    except (OSError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
        return False


def write_zip(path: Path, settings: bytes | None) -> None:
    # Source, since unpacking removes nothing, and an older .py would hide a newer .mpy.
    files = ({"settings.toml": settings} if settings else {}) | board_files()
    # Unpacked over a drive, a sample under its real name would replace the builder's own.
    files["settings.sample.toml"] = sample_settings()
    files["safemode.sample.py"] = safemode_file()["safemode.py"]
    if path.exists() and not _can_replace(path, files):
        raise UserError(
            f"{path} exists, and is not a zip as deploy wrote it. It was left as it is."
            " Name another file."
        )
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(
            ZIP_MANIFEST, "".join(manifest_line(*file) + "\n" for file in files.items())
        )
        for name, content in files.items():
            packed.writestr(name, content)
    write_file(path, archive.getvalue())
    print(f"Wrote {path}. Unpack it onto CIRCUITPY, with CircuitPython 9 or 10.")
    print("Then rename safemode.sample.py to safemode.py, unless you have one of your own.")
