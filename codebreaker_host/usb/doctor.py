"""`codebreaker doctor`: finds out why a toy does not work, and says what to do."""

import argparse
import platform
from importlib import metadata

from codebreaker_host.deploy.drives import find_drive, labelled_drives
from codebreaker_host.support.errors import UserError

from .board_checks import POWER, check_board
from .console import LinkLost
from .drive_checks import check_drive
from .report import Report
from .toy import Toy

_LONGEST_LISTEN = 3600


def run(arguments: argparse.Namespace) -> int:
    if arguments.drive and not arguments.drive.is_dir():
        raise UserError(f"{arguments.drive} is not a folder. To name a serial port, use --port.")
    if not 0 <= arguments.listen <= _LONGEST_LISTEN:
        raise UserError(f"--listen takes from 0 to {_LONGEST_LISTEN} seconds.")
    report = Report()
    version = metadata.version("codebreaker-handheld")
    report.facts["Computer"] = f"Codebreaker {version} on {platform.system()}"
    print("Checking. The toy will restart. Keep your hands off its buttons.\n", flush=True)
    try:
        check_drive(arguments.drive or find_drive(labelled_drives()), report)
    except UserError as error:
        cause = str(error).partition(" Or name a folder")[0]  # the rest is advice for a deploy
        report.cures["The drive was not checked."] = f"The cause: {cause}"
    try:
        with Toy(arguments.port) as toy:
            check_board(toy, report, arguments.listen)
    except LinkLost as error:
        report.cures["The board was lost during the check."] = f"The cause: {error} {POWER}"
    except UserError as error:
        report.cures["The board was not checked."] = f"The cause: {error}"
    print(report.text())
    return 1 if report.cures else 0
