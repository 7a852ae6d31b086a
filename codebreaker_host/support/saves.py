"""Opens a save that is in a file, or that has come from a toy."""

import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from codebreaker_core.saves.journal import EMPTY, NEWER, OPENED
from codebreaker_core.saves.layout import BANK
from codebreaker_core.saves.recognising import is_save
from codebreaker_core.saves.save import Save, open_save
from codebreaker_host.virtual.memory import PlainStore

from .errors import UserError
from .files import read_file

_UNFIT = {EMPTY: "is an empty save", NEWER: "comes from a newer Codebreaker"}


def opened(content: bytes) -> Save:
    """As the toy would open it. `content` is its `nvm`, and then its memory chip if it has one."""
    nvm, chip = PlainStore(content[:BANK]), content[BANK:]
    device: Any = SimpleNamespace(store=nvm, old_store=None)
    if chip:
        device.store, device.old_store = PlainStore(chip), nvm
    return open_save(device)


def require_save(path: Path, content: bytes) -> None:
    if not is_save(content):
        raise UserError(f"{path} is not a save. Nothing was changed. Name another file.")


def read_sound_save(path: Path) -> bytes:
    content = read_file(path)
    require_save(path, content)
    save = opened(content)
    if save.found != OPENED:
        raise UserError(f"{path} {_UNFIT.get(save.found, 'is damaged')}. Nothing was changed.")
    if save.mended:
        warning = f"Warning: the end of {path} is damaged, so the state before that is used."
        print(warning, file=sys.stderr)
    return content
