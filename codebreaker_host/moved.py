"""Keeps the released import paths working, where a module has since moved into a folder."""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

NEW_NAMES = {
    "board": "boards.board",
    "bundles": "drive.bundles",
    "bytecode": "drive.bytecode",
    "colours": "support.colours",
    "errors": "support.errors",
    "files": "support.files",
    "firmware": "drive.firmware",
    "lean": "drive.lean",
    "micropython_board": "boards.micropython",
    "npm": "support.npm",
    "parts": "boards.parts",
    "picture": "boards.picture",
    "pinouts": "boards.pinouts",
    "player": "driving.player",
    "reader": "driving.reader",
    "replay": "driving.replay",
    "script": "driving.script",
    "soak": "driving.soak",
    "stdlib_code": "support.stdlib_code",
    "tour": "driving.tour",
}


def new_name(name: str) -> str | None:
    package, _, path = name.partition(".")
    first, dot, rest = path.partition(".")
    if package == __package__ and first in NEW_NAMES:
        return f"{package}.{NEW_NAMES[first]}{dot}{rest}"
    return None


class OldNames(MetaPathFinder, Loader):
    """An old name gives the very same module as the new one, and not a copy."""

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if new_name(name) else None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = importlib.import_module(str(new_name(module.__name__)))
