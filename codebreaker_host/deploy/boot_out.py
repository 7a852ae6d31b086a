"""What a board says of itself in boot_out.txt, and what a builder should know about that."""

import re
from pathlib import Path
from typing import NamedTuple

# By their RAM. The game needs about 125 KB of heap.
_UNFIT_CHIPS = ("samd21", "saml22", "nrf52833", "stm32f401", "stm32f411")


class BootOut(NamedTuple):
    """Each is "" if the file does not say."""

    version: str
    chip: str
    board_id: str

    def warnings(self) -> list[str]:
        found = []
        if self.chip.startswith(_UNFIT_CHIPS):
            found.append(
                f"its chip, {self.chip}, has too little memory for Codebreaker, which will not"
                " start. Use a board with an RP2040 or an RP2350."
            )
        elif self.chip.startswith("rp2350") and re.match(r"9\.2\.0\b", self.version):
            found.append(
                f"CircuitPython {self.version} crashes on an RP2350 whenever the game is saved"
                " (adafruit/circuitpython#9773). Install 9.2.1 or later before you play."
            )
        elif self.chip.startswith("rp2350"):
            found.append("Codebreaker is written for the RP2350 too, but is untried on one.")
        elif self.chip and self.chip != "rp2040":
            found.append(
                f"its chip, {self.chip}, is untried. Codebreaker is made for the RP2040 and the"
                " RP2350: on another it may not start, or may lose its save at a power cut."
            )
        return found


def read_boot_out(drive: Path) -> BootOut:
    try:
        with (drive / "boot_out.txt").open(encoding="utf-8", errors="replace") as file:
            text = file.read(1024)
    except OSError:
        text = ""

    def find(pattern: str) -> str:
        found = re.search(pattern, text)
        return found[1] if found else ""

    return BootOut(
        find(r"CircuitPython (\d[^\s;]*)"),
        find(r"CircuitPython .* with (\S+)").lower(),
        find(r"Board ID: *(\S+)"),
    )
