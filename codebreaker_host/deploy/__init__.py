"""`codebreaker deploy`: the firmware and its drivers, onto a board, a folder, a zip or a UF2."""

import argparse
import errno
import sys
from pathlib import Path

from codebreaker_host.drive.bytecode import VERSIONS
from codebreaker_host.drive.firmware import board_files, files_for, safemode_file, sample_settings
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file

from .archive import write_zip
from .boot_out import BootOut, read_boot_out
from .drives import check_drive, computer_warning, find_drive, labelled_drives, major_version
from .economies import notes_on
from .image import write_uf2
from .plan import Plan
from .settings import checked_settings, edited_stand_in, is_sample, problems_on, warnings_of


def _show_progress(done: int, total: int) -> None:
    line = f"Writing file {done} of {total}"
    if sys.stdout.isatty():
        print(line, end="\n" if done == total else "\r", flush=True)
    elif done % 20 == 1 or done == total:
        print(line, flush=True)


def _install(drive: Path, board: BootOut, settings: bytes | None, as_source: bool) -> None:
    print(check_drive(drive), flush=True)
    warnings = board.warnings()
    if board.version and (slow := computer_warning()):
        print(f"Warning: {slow}", flush=True)
    version = major_version(drive) or max(VERSIONS)
    files = safemode_file() | (board_files() if as_source else files_for(version))
    own = drive / "settings.toml"
    if own.exists() and not is_sample(read_file(own)):
        kept = checked_settings(own, board)
        if settings not in (None, kept):
            print(f"{own} was kept, and --settings was not used. To replace it, delete it first.")
    else:
        if settings is None and (stand_in := edited_stand_in(drive)):
            settings = checked_settings(stand_in, board)
            print(f"The toy was reading {stand_in}, so that becomes its settings.toml.")
        files = {"settings.toml": settings or sample_settings()} | files
        if problems := problems_on(board, files["settings.toml"]):
            cure = f"the usual pins are a Pico's. Set this board's in {own}:"
            warnings.append("\n  ".join([cure, *problems]))
    plan = Plan(drive, files)
    try:
        plan.carry_out(_show_progress)
    except KeyboardInterrupt:
        print("\nThe toy is only partly installed. Run deploy again to finish.", file=sys.stderr)
        raise
    warnings += warnings_of(read_file(own), board, drive)
    for name, copy in plan.backups.items():
        print(f"Your {name} was kept as {copy}.")
    for name, copy in plan.moved_aside.items():
        print(f"Your {name} would hide a file of Codebreaker's, so it was renamed {copy}.")
    if plan.own_safemode:
        print(
            f"Your {plan.own_safemode} was kept. Ours, which restarts after a crash, was left out."
        )
    for note in notes_on(plan.left_out):
        print(note)
    print(f"Installed: {len(plan.changed)} files written, {len(plan.stale)} old ones removed.")
    for warning in warnings:  # last, where they are seen
        print(f"Warning: {warning}")
    print("Eject the drive before you unplug it.")


def run(arguments: argparse.Namespace) -> int:
    as_source = arguments.source
    if arguments.drive and arguments.drive.suffix.lower() == ".uf2":
        write_uf2(arguments.drive, arguments.firmware, arguments.settings, as_source)
        return 0
    if arguments.firmware:
        raise UserError(
            "--firmware is for writing a .uf2 file. Name one, as in:"
            f" deploy toy.uf2 --firmware {arguments.firmware}"
        )
    target = arguments.drive or find_drive(labelled_drives())
    board = read_boot_out(target)
    settings = checked_settings(arguments.settings, board) if arguments.settings else None
    if target.suffix.lower() == ".zip":
        write_zip(target, settings, as_source)
        return 0
    try:
        _install(target, board, settings, as_source)
    except OSError as error:
        cause = f"{error.strerror}. Plug the board in afresh"
        if error.errno == errno.ENOSPC:
            cause = "the drive is full. Delete some files, empty the computer's bin,"
        raise UserError(f"cannot write to {target}: {cause} and try again.") from error
    return 0
