"""CircuitPython and the whole drive as one UF2, which is installed by dragging it."""

import struct
import zlib
from pathlib import Path

from codebreaker_host.drive.bytecode import VERSIONS
from codebreaker_host.drive.firmware import board_files, files_for, safemode_file
from codebreaker_host.flash import fat, uf2
from codebreaker_host.flash.circuitpython import CircuitPython, read_image
from codebreaker_host.flash.layouts import RP2040
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file, require_apart, require_room_for, write_file

from .boot_out import BootOut
from .drives import check_version
from .economies import economies, notes_on
from .manifest import MANIFEST, manifest_of
from .settings import checked_settings, guided_sample

# For boot_out.txt, and for an editor that saves a new settings.toml before it removes the old.
_SPARE_BYTES = 8192
# CircuitPython puts these on a drive that it formats. They keep a computer's index and bin off it.
_KEEP_OFF = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")
# A block ends in bytes that no boot ROM reads. In the last one they hold this and a CRC-32 of all
# before, so that deploy can tell its own file from a dump of somebody's board.
_SEAL = b"Codebreaker\0"
_SEAL_AT = -4 - len(_SEAL) - 4


def board_of(image: CircuitPython) -> BootOut:
    """What the board will say of itself once it runs this image."""
    chip = "rp2040" if image.layout.family == RP2040 else "rp2350a"
    return BootOut(image.version, chip, image.layout.board_id)


def read_firmware(path: Path) -> CircuitPython:
    image = read_image(path)
    if image.drive:
        raise UserError(f"{path} already holds a drive. Name CircuitPython's own image instead.")
    check_version(path, image.version)
    return image


def warnings_for(image: CircuitPython) -> list[str]:
    untried = ["Codebreaker has been tried only on 9 and 10."] * (image.major not in VERSIONS)
    return untried + board_of(image).warnings()


def whole_toy(
    image: CircuitPython, settings: bytes | None, as_source: bool = False
) -> tuple[bytes, list[str]]:
    """The UF2, and the files that had no room. It has no block in `nvm`, so the save is kept."""
    files = safemode_file() | (board_files() if as_source else files_for(image.major))
    extras = dict.fromkeys(_KEEP_OFF, b"")
    extras["settings.toml"] = guided_sample() if settings is None else settings
    for left_out in economies(files, ready_made=True):
        kept = {name: files[name] for name in files if name not in left_out}
        if volume := _volume(image, kept | extras | {MANIFEST: manifest_of(kept)}):
            regions = {0: image.program, image.layout.drive_at: volume}
            return _sealed(uf2.pack(image.layout.family, regions)), left_out
    cure = " Leave out --source." if as_source else ""
    raise UserError(f"the files do not fit the drive of a {image.layout.name}.{cure}")


def _volume(image: CircuitPython, files: dict[str, bytes]) -> bytes | None:
    try:
        volume = fat.Volume(image.layout.drive_size, files)
    except fat.DoesNotFit:
        return None
    return bytes(volume.used) if volume.free >= _SPARE_BYTES else None


def _sealed(content: bytes) -> bytes:
    before = content[:_SEAL_AT]
    return before + _SEAL + struct.pack("<I", zlib.crc32(before)) + content[-4:]


def _check_target(path: Path) -> None:
    require_room_for(path)
    if (path.parent / "INFO_UF2.TXT").exists():
        raise UserError(
            f"{path.parent} is a board. Write the file to a folder first, and then drag it there."
        )
    if path.exists() and not (path.is_file() and _is_ours(read_file(path))):
        raise UserError(
            f"{path} exists, and is not a UF2 as deploy wrote it. It was left as it is."
            " Name another file."
        )


def _is_ours(content: bytes) -> bool:
    return not content or content == _sealed(content)


def write_uf2(path: Path, firmware: Path | None, settings: Path | None, as_source: bool) -> None:
    if not firmware:
        raise UserError(
            "a .uf2 needs CircuitPython inside it. Download the image for your board from"
            " https://circuitpython.org/downloads, and name it with --firmware."
        )
    require_apart(firmware=firmware, settings=settings, result=path)
    _check_target(path)
    image = read_firmware(firmware)
    board, layout = board_of(image), image.layout
    own = checked_settings(settings, board) if settings else None
    content, left_out = whole_toy(image, own, as_source)
    write_file(path, content)
    print(f"Wrote {path}, with CircuitPython {image.version}, for a {layout.name} only.")
    for note in notes_on(left_out):
        print(note)
    print(f"Hold BOOTSEL while you plug the board in, and drag the file to {layout.boot_drive}.")
    print("That replaces every file on the board, settings.toml too. The saved games are kept.")
    for warning in warnings_for(image):
        print(f"Warning: {warning}")
