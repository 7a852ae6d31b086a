"""What deploy checks in a builder's settings.toml."""

import zlib
from pathlib import Path

from codebreaker_core.config import parse_config
from codebreaker_host.boards.pinouts import PICO, problems_of
from codebreaker_host.drive.firmware import sample_settings
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file

from .boot_out import BootOut

# The CRC-32 of each earlier release's sample, without the white space at its ends.
_EARLIER_SAMPLES = (0x5C3418E1,)


def is_sample(settings: bytes) -> bool:
    """Or the empty file that CircuitPython puts on a new drive."""
    settings = settings.strip()
    return settings in (b"", sample_settings().strip()) or zlib.crc32(settings) in _EARLIER_SAMPLES


def problems_on(board: BootOut, settings: bytes) -> list[str]:
    return problems_of(settings, board.board_id, board.chip or "rp2040")


def checked_settings(path: Path, board: BootOut) -> bytes:
    settings = read_file(path)
    problems = problems_on(board, settings)
    if problems:
        raise UserError(
            "\n  ".join([f"nothing was copied, since {path} needs mending:", *problems])
        )
    return settings


def warnings_of(settings: bytes, board: BootOut, drive: Path) -> list[str]:
    found = []
    if parse_config(settings).battery and not (board.board_id or PICO).startswith(PICO):
        found.append("only a Pico can measure its battery. Delete the line CODEBREAKER_BATTERY.")
    if (drive / "settings.toml.txt").exists():
        found.append("the toy does not read settings.toml.txt. Rename it settings.toml.")
    return found
