"""`codebreaker deploy`: the firmware and its drivers, onto a board, a folder or a zip."""

import argparse
import io
import zipfile
from pathlib import Path

from codebreaker_core.config import parse_config
from codebreaker_host.errors import UserError
from codebreaker_host.files import read_file, write_file
from codebreaker_host.firmware import board_files, files_for, sample_settings

from .drives import check_drive, find_drive, labelled_drives, major_version
from .plan import MANIFEST, Plan, manifest_of


def _checked_settings(path: Path) -> bytes:
    settings = read_file(path)
    problems = parse_config(settings).problems
    if problems:
        raise UserError(
            "\n  ".join([f"nothing was copied, since {path} needs mending:", *problems])
        )
    return settings


def _write_zip(path: Path, files: dict[str, bytes], settings: bytes | None) -> None:
    # Unpacked over a drive, a sample under the real name would replace the user's settings.
    files = {"settings.toml": settings} | files if settings else files
    extras = {MANIFEST: manifest_of(files), "settings.sample.toml": sample_settings()}
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in (extras | files).items():
            packed.writestr(name, content)
    write_file(path, archive.getvalue())
    print(f"Wrote {path}. Unpack it onto CIRCUITPY, with CircuitPython 9 or 10.")


def _install(drive: Path, settings: bytes | None, as_source: bool) -> None:
    print(check_drive(drive))
    files = board_files() if as_source else files_for(major_version(drive))
    own = drive / "settings.toml"
    # CircuitPython itself puts an empty one on a new drive.
    if own.exists() and read_file(own).strip() not in (b"", sample_settings().strip()):
        kept = _checked_settings(own)
        if settings not in (None, kept):
            print(f"{own} was kept, and --settings was not used. To replace it, delete it first.")
    else:
        files = {"settings.toml": settings or sample_settings()} | files
    plan = Plan(drive, files)
    plan.carry_out()
    for name, copy in plan.backups.items():
        print(f"Your {name} was kept as {copy}.")
    for name in plan.left_out:
        print(f"The drive is small, so {name} was left out. The computer will search instead.")
    if (drive / "code.txt").exists():
        print("CircuitPython runs code.txt in place of code.py: rename or remove code.txt.")
    print(f"Installed: {len(plan.changed)} files written, {len(plan.stale)} old ones removed.")
    print("Eject the drive before you unplug it.")


def run(arguments: argparse.Namespace) -> int:
    settings = _checked_settings(arguments.settings) if arguments.settings else None
    target = arguments.drive or find_drive(labelled_drives())
    if target.suffix.lower() == ".zip":
        # Source, since unpacking removes nothing, and an older .py would hide a newer .mpy.
        _write_zip(target, board_files(), settings)
        return 0
    try:
        _install(target, settings, getattr(arguments, "source", False))
    except OSError as error:
        raise UserError(
            f"cannot write to {target}: {error.strerror}. Plug the board in afresh and try again."
        ) from error
    return 0
