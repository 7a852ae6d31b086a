"""`codebreaker web`: the toy as one HTML file, with MicroPython and the core inside it."""

import argparse
from pathlib import Path

from codebreaker_core.config import parse_config
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file, require_apart, require_folder_for, write_file

from .building import SIGNATURE, build


def _require_room_for_page(path: Path) -> None:
    """A page replaces only a page of ours."""
    require_folder_for(path)
    if not path.exists():
        return
    if not path.is_file():
        raise UserError(f"cannot write {path}: it is not an ordinary file")
    try:
        with path.open("rb") as file:
            start = file.read(1024)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if start and SIGNATURE.encode() not in start:
        raise UserError(
            f"{path} is not a page that this command wrote. It was left as it is."
            " Name another file, or delete that one."
        )


def run(arguments: argparse.Namespace) -> int:
    require_apart(settings=arguments.settings, page=arguments.file)
    _require_room_for_page(arguments.file)
    settings = read_file(arguments.settings) if arguments.settings else b""
    if arguments.kiosk:
        from codebreaker_host.play import as_kiosk

        settings = as_kiosk(settings)
    config = parse_config(settings)
    if config.problems:
        heading = f"no page was written, since {arguments.settings} needs mending:"
        raise UserError("\n  ".join([heading, *config.problems]))
    page = build(config).encode()
    write_file(arguments.file, page)
    print(f"Wrote {arguments.file} ({round(len(page) / 1000)} kB). Open it in a browser.")
    return 0
