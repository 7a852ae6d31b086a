"""What deploy checks in a builder's settings.toml."""

import zlib
from pathlib import Path

from codebreaker_core.config import parse_config
from codebreaker_host.boards.pinouts import NAMES, PICO, problems_of
from codebreaker_host.drive.firmware import sample_settings
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file

from .boot_out import BootOut

_MACROPAD = "adafruit_macropad_rp2040"
# The CRC-32 of each earlier release's sample, without the white space at its ends.
_EARLIER_SAMPLES = (0x5C3418E1, 0xBB486A6B)
_NO_GUIDE, _GUIDE = b'# CODEBREAKER_SETUP = "none"', b'CODEBREAKER_SETUP = "guide"'


def guided_sample() -> bytes:
    """For a ready-made install, whose owner may never open the file."""
    return sample_settings().replace(_NO_GUIDE, _GUIDE)


def is_sample(settings: bytes) -> bool:
    """Or the empty file that CircuitPython puts on a new drive."""
    settings = settings.strip().replace(_GUIDE, _NO_GUIDE)
    return settings in (b"", sample_settings().strip()) or zlib.crc32(settings) in _EARLIER_SAMPLES


def edited_stand_in(drive: Path) -> Path | None:
    """A zip's sample, if it holds the owner's settings. It counts while settings.toml is empty."""
    own, sample = drive / "settings.toml", drive / "settings.sample.toml"
    in_use = sample.is_file() and not (own.exists() and read_file(own))
    return sample if in_use and not is_sample(read_file(sample)) else None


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
    config = parse_config(settings)
    usual_pins = config.pins == parse_config(b"").pins
    if board.board_id == _MACROPAD:
        found.append(
            "Codebreaker does not work on a MacroPad. It cannot drive the MacroPad's own OLED,"
            " and the usual pins, which are a Pico's, go to its keys. Use a Pico."
        )
    elif board.board_id and board.board_id not in NAMES and usual_pins:
        found.append(
            f"the usual pins are a Pico's, and deploy does not know those of {board.board_id}."
            " Before you wire it, check that they are free, or set others in settings.toml."
        )
    if config.battery and not (board.board_id or PICO).startswith(PICO):
        found.append("only a Pico can measure its battery. Delete the line CODEBREAKER_BATTERY.")
    if (drive / "settings.toml.txt").exists():
        found.append("the toy does not read settings.toml.txt. Rename it settings.toml.")
    return found
