"""The cases as STL files, each piece turned as it lies on a printer's bed."""

import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from codebreaker_host.builders import openscad

from .downloads import Download

DESCRIPTIONS = {
    "handheld": "Handheld, for an 8×8 panel",
    "battery": "Handheld, with a battery",
    "desk": "Desk stand, for a 16×16 panel",
    "kiosk": "Desk stand, with a 2.42-inch OLED",
}


def models() -> dict[str, list[Download]]:
    """The pieces of each, by its description. There are none without OpenSCAD."""
    if not shutil.which("openscad"):
        print("The cases are left out, since OpenSCAD (openscad.org) is not on the PATH.")
        return {}
    print("Making the cases, which takes a minute or so. --no-cases leaves them out.", flush=True)
    return {description: _pieces(model) for model, description in DESCRIPTIONS.items()}


def _pieces(model: str) -> list[Download]:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:

        def piece(name: str) -> Download:
            stl = openscad.export(name, {"model": model, "to_print": True}, Path(folder))
            return Download(f"cases/{model}-{name}.stl", name.replace("_", " "), stl.read_bytes())

        parts = openscad.read_model({"model": model}, Path(folder)).parts
        return list(pool.map(piece, [part.name for part in parts if part.turn_to_print]))
