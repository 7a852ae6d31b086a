"""Reads an image from circuitpython.org, and tells which board and version it is for."""

import re
import struct
from pathlib import Path
from typing import NamedTuple

from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file

from . import uf2
from .layouts import LAYOUTS, Layout

_DOWNLOAD = "Download the image for your board from https://circuitpython.org/downloads."
# An image describes itself for picotool. This is the head of its record of the drive: the type
# "block device" and the tag "CP". A pointer to a name follows, and then the drive's offset.
_DRIVE_RECORD = b"\x07\x00CP"


class CircuitPython(NamedTuple):
    layout: Layout
    version: str
    program: bytes  # from the start of the flash
    drive: bytes  # empty in CircuitPython's own images

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])


def read_image(path: Path) -> CircuitPython:
    try:
        families, pages = uf2.unpack(read_file(path))
    except ValueError:
        raise UserError(f"{path} is not a whole UF2 file. {_DOWNLOAD}") from None
    content = b"".join(pages.values())
    version = re.search(rb"Adafruit CircuitPython (\d+\.[\w.-]{1,40}) on ", content)
    if not version:
        raise UserError(f"{path} is a UF2 file, but not CircuitPython. {_DOWNLOAD}")
    layout = _layout_of(path, content)
    program = b"".join(page for offset, page in pages.items() if offset < layout.drive_at)
    drive = content[len(program) :]
    in_order = [
        *range(0, len(program), uf2.PAGE),
        *range(layout.drive_at, layout.drive_at + len(drive), uf2.PAGE),
    ]
    if (
        families != {layout.family}
        or list(pages) != in_order
        or len(program) > layout.nvm_at
        or len(drive) > layout.drive_size
        or not re.search(_drive_record(layout), program, re.DOTALL)
    ):
        raise UserError(
            f"{path} is for the {layout.name}, but does not divide the flash as CircuitPython 9"
            f" and 10 do. {_DOWNLOAD}"
        )
    return CircuitPython(layout, version[1].decode(), program, drive)


def _drive_record(layout: Layout) -> bytes:
    return _DRIVE_RECORD + b"...." + re.escape(struct.pack("<I", layout.drive_at))


def _layout_of(path: Path, program: bytes) -> Layout:
    named = re.search(rb"BOARD=([\w.-]+)\0", program)
    board_id = named[1].decode() if named else ""
    for layout in LAYOUTS:
        if layout.board_id == board_id:
            return layout
    known = ", ".join(layout.name for layout in LAYOUTS)
    raise UserError(
        f"{path} is for another board{f' ({board_id})' if board_id else ''}. Only these are"
        f" known: Raspberry Pi {known}. On any other, install that image and then run deploy."
    )
