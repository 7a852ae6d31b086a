"""Real CircuitPython on an emulated RP2040."""

from contextlib import closing
from pathlib import Path

from codebreaker_host.drive.firmware import files_for
from codebreaker_host.emulator.chip import NO_PARTS, Chip
from codebreaker_host.emulator.image import flash_image, major_version
from codebreaker_host.support.errors import FirmwareError

# What is printed before USB is up is lost.
_WAIT_FOR_CONSOLE = 'import time; time.sleep(0.1); print("program:")\n'


def run_program(firmware: Path, source: str, seconds: float) -> str:
    """Run `source` as the code.py of a bare Pico that has the core. Returns what it printed."""
    files = files_for(major_version(firmware)) | {"code.py": (_WAIT_FOR_CONSOLE + source).encode()}
    with closing(Chip(flash_image(firmware, files, b""), NO_PARTS)) as chip:
        chip.ask("boot")
        chip.run((seconds + 3) * 1e6, lambda: "Code done running" in chip.serial)
        output, done, _ = chip.serial.partition("program:\n")[2].partition("\nCode done")
    if not done:
        raise FirmwareError(f"the program was not done after {seconds} emulated s:\n{chip.serial}")
    if "Traceback" in output:
        raise FirmwareError(output)
    return output
