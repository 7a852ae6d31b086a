"""`codebreaker backup` and `codebreaker restore`. Neither ever destroys a save."""

import argparse
import itertools
from pathlib import Path

from codebreaker_core.saves.journal import EMPTY, OPENED
from codebreaker_core.saves.recognising import SIZES, is_save
from codebreaker_host.boards.board import READY
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import (
    SaveFile,
    require_room_for,
    start_of,
    write_file,
)
from codebreaker_host.support.saves import opened, read_sound_save, require_save

from .console import LinkLost
from .memory import commit, fitted, portable, read_memory, stage
from .toy import Toy


def backup(path: Path, port: str | None) -> None:
    require_room_for(path)
    require_save(path, start_of(path, max(SIZES) + 1) or b"\xff" * SIZES[0])
    with SaveFile(path) as earlier, Toy(port) as toy:
        try:
            content = fitted(portable(read_memory(toy)))
        except LinkLost as error:
            raise LinkLost(f"{error} No backup was made.") from error
        found = opened(content).found
        if found == EMPTY or not is_save(content):
            raise UserError(f"the toy has no save yet. {path} was not written.")
        if earlier.content not in (b"", content):
            print(f"The earlier {path} was kept as {_keep_beside(path, earlier.content)}.")
        write_file(path, content)
        print(f"The toy's save is in {path}.")
        if found != OPENED:
            print("Warning: it is damaged or from a newer Codebreaker, so it was copied unchecked.")
        _start(toy)


def restore(path: Path, port: str | None) -> None:
    bank = portable(read_sound_save(path))
    with Toy(port) as toy:
        try:
            before = read_memory(toy)
            bank = fitted(bank, before)
            stage(toy, bank)
        except UserError as error:
            raise type(error)(f"{error} The toy's save is unchanged.") from error
        if opened(before).found != EMPTY:
            print(f"The toy's own save was kept as {_keep_beside(path, portable(before))}.")
        doubt = "The toy may now have its old save, the new one or none. Run restore again."
        try:
            commit(toy, bank, before)
        except UserError as error:
            raise type(error)(f"{error} {doubt}") from error
        except KeyboardInterrupt:
            print(doubt)
            raise
        print(f"The toy now has the save from {path}.")
        _start(toy)


def _keep_beside(path: Path, content: bytes) -> Path:
    """Under the first numbered name that is free, or that holds these bytes already."""
    for number in itertools.count(1):
        copy = path.with_name(f"{path.stem}-replaced{number}{path.suffix}")
        if not (copy.exists() or copy.is_symlink()):
            write_file(copy, content)
        if copy.is_file() and start_of(copy, len(content) + 1) == content:
            break
    return copy


def _start(toy: Toy) -> None:
    try:
        running = READY in toy.start()
    except LinkLost:
        running = False
    if not running:
        print("Warning: the toy has not started again. Switch it off and on, or try `doctor`.")


def run(arguments: argparse.Namespace) -> int:
    (backup if arguments.command == "backup" else restore)(arguments.file, arguments.port)
    return 0
