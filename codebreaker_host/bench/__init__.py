"""`codebreaker bench`: the project's figures. docs/performance.md gives the method."""

import argparse
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from codebreaker_host.drive.firmware import board_files
from codebreaker_host.emulator.chip import find_firmware
from codebreaker_host.emulator.image import flash_image

from .scenes import Figure


def _report(title: str, figures: Iterable[Figure]) -> None:
    print(f"\n{title}\n\n| Figure | Measured | Target |\n|---|---|---|", flush=True)
    for figure in figures:
        print("| " + " | ".join(figure) + " |", flush=True)


def _version(firmware: Path) -> str:
    """From the image itself, since its file may have any name."""
    banner = re.search(rb"CircuitPython \d[\w.-]*", flash_image(firmware, {}, b""))
    return banner[0].decode() if banner else firmware.name


def run(arguments: argparse.Namespace) -> int:
    from . import desktop, family, heap, opponents, review, solver, speed

    def from_source(firmware: Path) -> Iterator[Figure]:
        for measure in (speed.start, speed.modes, heap.heap):
            yield from measure(firmware, board_files())

    if arguments.firmware or os.environ.get("CODEBREAKER_UF2"):
        firmware = find_firmware(arguments.firmware)
        print(
            f"Emulated, on {_version(firmware)}. Times are emulated times, not a physical board's."
        )
        for name, measure in (
            ("start", speed.start),
            ("input", speed.input_figures),
            ("modes", speed.modes),
            ("heap", heap.heap),
            ("family", family.family_figures),
            ("solver", solver.board_figures),
            ("review", review.review_figures),
            ("computer", opponents.turn_figures),
            ("source", from_source),
        ):
            if not arguments.only or name in arguments.only:
                _report(f"Emulated CircuitPython: {name}", measure(firmware))
    else:
        print(
            "No CircuitPython image was named with --firmware, so none of this is a board's time."
        )
        _report("Desktop MicroPython", desktop.on_micropython())
        _report("The virtual board", desktop.on_the_virtual_board())
    if not arguments.only or "strength" in arguments.only:
        _report("The solver's strength, on CPython", solver.strength_figures())
        _report("The duel's opponents, on CPython", opponents.opponent_figures())
        _report("The review's estimates, on CPython", review.estimate_figures())
    return 0
