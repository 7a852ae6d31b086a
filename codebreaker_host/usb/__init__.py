"""The commands that talk to a real toy over USB: `doctor`, `backup` and `restore`.

The firmware knows nothing of them. They stop it with Ctrl-C, run `on_board.py` in CircuitPython's
REPL, and start it again.
"""

import argparse
from pathlib import Path


def add_arguments(
    doctor: argparse.ArgumentParser,
    backup: argparse.ArgumentParser,
    restore: argparse.ArgumentParser,
) -> None:
    doctor.add_argument("drive", type=Path, nargs="?", metavar="DRIVE", help="default CIRCUITPY")
    doctor.add_argument(
        "--listen", type=float, default=0, metavar="SECONDS", help="wait for a fault while you play"
    )
    for command in (backup, restore):
        command.add_argument("file", type=Path, metavar="FILE", help="a save, such as toy.save")
    for command in (doctor, backup, restore):
        command.add_argument("--port", help="such as COM3; default the one CircuitPython board's")
