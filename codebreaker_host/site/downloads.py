"""The ready-made installs: a UF2 for each board whose image is given, and the zip."""

from pathlib import Path
from typing import NamedTuple

from codebreaker_host.deploy.archive import zip_files, zipped
from codebreaker_host.deploy.image import read_firmware, warnings_for, whole_toy
from codebreaker_host.flash.circuitpython import CircuitPython
from codebreaker_host.flash.layouts import LAYOUTS
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import require_usable


class Download(NamedTuple):
    path: str
    label: str
    content: bytes


def read_images(paths: list[Path]) -> list[CircuitPython]:
    """In the order of the boards, and the newest CircuitPython first."""
    images: dict[str, CircuitPython] = {}
    for path in paths:
        require_usable(path)
        image = read_firmware(path)
        if images.setdefault(_path_of(image), image) != image:
            raise UserError(
                f"two different images are CircuitPython {image.version} for the"
                f" {image.layout.name}. Leave out one of them, such as {path}."
            )
        for warning in warnings_for(image):
            print(f"Warning: {path}: {warning}")
    return sorted(images.values(), key=lambda image: (LAYOUTS.index(image.layout), -image.major))


def _path_of(image: CircuitPython) -> str:
    board = image.layout.name.lower().replace(" ", "-")
    return f"downloads/codebreaker-{board}-circuitpython-{image.version}.uf2"


def installs(images: list[CircuitPython]) -> list[Download]:
    """The zip is last."""
    found = []
    for image in images:
        label = f"For a {image.layout.name}, with CircuitPython {image.version}"
        found.append(Download(_path_of(image), label, whole_toy(image, None)[0]))
    return [*found, Download("downloads/codebreaker.zip", "the zip", zipped(zip_files(None)))]
