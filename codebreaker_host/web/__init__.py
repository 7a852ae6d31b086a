"""`codebreaker web`: the toy in a browser, as one HTML file or as an app in a folder."""

import argparse
import os
from pathlib import Path

from codebreaker_core.config import parse_config
from codebreaker_core.config.defaults import Config
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import read_file, require_apart, require_usable, write_file

from .building import build
from .offline import write_app
from .replacing import require_room_for_page


def _config(arguments: argparse.Namespace) -> Config:
    settings = read_file(arguments.settings) if arguments.settings else b""
    if arguments.kiosk:
        from codebreaker_host.play import as_kiosk

        settings = as_kiosk(settings)
    config = parse_config(settings)
    if config.problems:
        heading = f"no page was written, since {arguments.settings} needs mending:"
        raise UserError("\n  ".join([heading, *config.problems]))
    return config


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.file)
    require_usable(path)
    require_apart(settings=arguments.settings, page=path)
    if path.is_dir() or str(arguments.file).endswith(("/", os.sep)):
        size = write_app(path, _config(arguments))
        print(f"Wrote the app in {path} ({round(size / 1000)} kB). Put it on any HTTPS host.")
        return 0
    require_room_for_page(path)
    page = build(_config(arguments)).encode()
    write_file(path, page)
    print(f"Wrote {path} ({round(len(page) / 1000)} kB). Open it in a browser.")
    if not path.suffix:
        print("For an app in a new folder, end the folder's name with /.")
    return 0
