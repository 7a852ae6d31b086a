"""The 2 MB of flash that the emulated Pico starts with."""

from pathlib import Path

from codebreaker_host.flash import fat
from codebreaker_host.flash.circuitpython import CircuitPython, read_image
from codebreaker_host.flash.layouts import PICO
from codebreaker_host.support.errors import UserError


def flash_image(firmware: Path, files: dict[str, bytes], nvm: bytes) -> bytes:
    flash = _for_a_pico(firmware).program.ljust(PICO.nvm_at, b"\xff") + nvm
    try:
        drive = fat.Volume(PICO.drive_size, files).used
    except fat.DoesNotFit:
        raise UserError("the files do not fit a Pico's 1 MB drive") from None
    return (flash.ljust(PICO.drive_at, b"\xff") + drive).ljust(PICO.flash_size, b"\0")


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
