"""The 2 MB of flash that the emulated Pico starts with."""

from pathlib import Path

from codebreaker_host.flash import fat
from codebreaker_host.flash.circuitpython import CircuitPython, read_image
from codebreaker_host.flash.layouts import PICO
from codebreaker_host.support.errors import UserError


def flash_image(firmware: Path, files: dict[str, bytes], nvm: bytes) -> bytes:
    """With CircuitPython's own image, and a drive that holds `files`."""
    image = _for_a_pico(firmware)
    if image.drive:
        raise UserError(f"{firmware} already holds a drive. Name CircuitPython's own image.")
    try:
        drive = fat.Volume(PICO.drive_size, files).used
    except fat.DoesNotFit:
        raise UserError("the files do not fit a Pico's 1 MB drive") from None
    return _flash(image.program, nvm, drive)


def ready_made_flash(firmware: Path, nvm: bytes) -> bytes | None:
    """A Pico's flash once this file has been dragged to it. None if the file holds no drive."""
    image = _for_a_pico(firmware)
    return _flash(image.program, nvm, image.drive) if image.drive else None


def _flash(program: bytes, nvm: bytes, drive: bytes | bytearray) -> bytes:
    start = (program.ljust(PICO.nvm_at, b"\xff") + nvm).ljust(PICO.drive_at, b"\xff")
    return (start + drive).ljust(PICO.flash_size, b"\xff")


def major_version(firmware: Path) -> int | None:
    return _for_a_pico(firmware).major


def _for_a_pico(firmware: Path) -> CircuitPython:
    image = read_image(firmware)
    if image.layout != PICO:
        raise UserError(
            f"{firmware} is for another board. The emulator needs the image for the"
            f" Raspberry Pi Pico, not the {image.layout.name}."
        )
    return image
