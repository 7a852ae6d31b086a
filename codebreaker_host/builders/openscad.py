"""Runs OpenSCAD on the case's source."""

import json
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from codebreaker_host.drive.firmware import ROOT
from codebreaker_host.support.errors import UserError

SOURCE = ROOT / "enclosure" / "case.scad"

Sizes = dict[str, object]


class Part(NamedTuple):
    name: str
    colour: str
    lift: float
    turn_to_print: list[float]


class Model(NamedTuple):
    parts: list[Part]
    tilt: float


def openscad(source: Path, output: Path, *options: str, launcher: tuple[str, ...] = ()) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    output.unlink(missing_ok=True)
    command = [*launcher, "openscad", "-o", str(output), *options, str(source)]
    result = subprocess.run(command, capture_output=True, text=True)
    log = result.stderr
    if output.suffix == ".echo" and output.exists():
        log += output.read_text()
    # OpenSCAD reports success after most errors, and after a misspelt name.
    if result.returncode or re.search("ERROR|WARNING: Ignoring", log):
        raise UserError(f"OpenSCAD could not make {output.name}:\n{log}")


def _defines(sizes: Sizes) -> list[str]:
    return [f"-D{name}={json.dumps(value)}" for name, value in sizes.items()]


def read_model(sizes: Sizes, folder: Path) -> Model:
    echo = folder / "catalogue.echo"
    openscad(SOURCE, echo, *_defines(sizes))
    catalogue, tilt = re.findall(r"catalogue = (.*), tilt = (.*)", echo.read_text())[0]
    return Model([Part(*entry) for entry in json.loads(catalogue)], float(tilt))


def export(name: str, sizes: Sizes, folder: Path) -> Path:
    """One part, where it sits in the assembled case."""
    stl = folder / f"{name}.stl"
    openscad(SOURCE, stl, *_defines({**sizes, "part": name}))
    return stl
