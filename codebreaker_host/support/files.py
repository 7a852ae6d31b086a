"""Reads and writes the files that a user names, with errors that say what is wrong."""

import errno
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import BinaryIO, Self

import filelock

from codebreaker_core.saves.recognising import SIZES, is_save
from codebreaker_host.support.errors import UserError

MOST_BYTES = 10_000_000  # of a script, a game or settings. The longest real ones have a few KB
STANDARD_INPUT = Path("-")


def require_usable(path: Path) -> None:
    """Refuses a name that the system cannot look up. The file itself need not exist.

    `cli` asks this of every path that it is given, so that `exists` and `resolve` do not raise.
    """
    try:
        os.stat(os.path.realpath(path))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError as error:
        cause = "its links lead round in a loop" if error.errno == errno.ELOOP else error.strerror
        raise UserError(f"cannot use {path}: {cause}") from error


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            _require_small(path, os.fstat(file.fileno()).st_size)
            return _read_to_limit(path, file)
    except OSError as error:
        raise UserError(f"cannot read {with_target(path)}: {error.strerror}") from error


def read_file_or_input(path: Path) -> bytes:
    if path != STANDARD_INPUT:
        return read_file(path)
    if sys.stdin is None:
        raise UserError("cannot read standard input: it is closed")
    return _read_to_limit("standard input", sys.stdin.buffer)


def _read_to_limit(name: Path | str, file: BinaryIO) -> bytes:
    """A pipe or a device does not tell its size, and may never end."""
    content = file.read(MOST_BYTES + 1)
    _require_small(name, len(content))
    return content


def _require_small(name: Path | str, size: int) -> None:
    if size > MOST_BYTES:
        raise UserError(
            f"{name} is too large: the limit is {MOST_BYTES // 10**6} MB. Is it the right file?"
        )


def with_target(path: Path) -> str:
    return f"{path} (a link to {os.path.realpath(path)})" if os.path.islink(path) else str(path)


def write_file(path: Path, content: bytes) -> None:
    """Atomic: a crash leaves the old file or the new. The new one has the old one's mode."""
    require_room_for(path)
    real = path.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=real.parent) as folder:
            staged = Path(folder, "staged")
            write_through(staged, content)
            if real.exists():
                shutil.copymode(real, staged)
            staged.replace(real)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def write_through(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def require_folder_for(path: Path | None) -> None:
    if not path:
        return
    require_usable(path)
    if path.is_dir():
        raise UserError(f"cannot write {path}: it is a folder")
    if not path.resolve().parent.is_dir():
        folder = path.resolve().parent if path.is_symlink() else path.parent
        raise UserError(
            f"cannot write {with_target(path)}: there is no folder {with_target(folder)}"
        )


def require_room_for(path: Path | None) -> None:
    """Call it before a long run, so that the run does not fail at its end."""
    require_folder_for(path)
    # Renaming over a file ignores its mode, and so does the superuser.
    if path and path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise UserError(
            f"{path} is read-only. It was left as it is. Make it writable, or name another file."
        )


def require_apart(**paths: Path | None) -> None:
    """No file may serve two purposes, since writing it for one would destroy the other."""
    purposes: dict[str, str] = {}
    for purpose, path in paths.items():
        if path:
            other = purposes.setdefault(os.path.normcase(os.path.realpath(path)), purpose)
            if other != purpose:
                raise UserError(f"{path} is named as both the {other} and the {purpose}.")


def require_room_for_png(path: Path | None) -> None:
    """A picture replaces only a picture of the toy."""
    from codebreaker_host.boards.picture import shows_the_toy

    require_room_for(path)
    if path and start_of(path, 1) and not shows_the_toy(path):
        raise UserError(
            f"{path} is not a picture of the toy. It was left as it is."
            " Name another file with --png."
        )


def start_of(path: Path, length: int) -> bytes:
    """Of a file that is about to be replaced. Nothing, if there is none."""
    try:
        if not path.exists():
            return b""
        if not path.is_file():
            raise UserError(f"cannot write {path}: it is not an ordinary file")
        with path.open("rb") as file:
            return file.read(length)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error


class SaveFile:
    """A board's `nvm`, and after it the memory chip's bytes if there is one.

    Within a `with` block, any other run that asks for the same file is refused.
    A read-only file is refused at once, or, for a run that `may_only_look`, at its first change.
    """

    def __init__(self, path: Path | None, may_only_look: bool = False) -> None:
        if may_only_look:
            require_folder_for(path)
        else:
            require_room_for(path)
        self._path = path
        self._lock: filelock.BaseFileLock | None = None
        self.content = self._read()

    def __enter__(self) -> Self:
        if self._path:
            # The save is replaced at each write, so the lock needs a file of its own.
            real = self._path.resolve()
            self._lock = filelock.FileLock(real.with_name(f".{real.name}.codebreaker-lock"))
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                raise UserError(
                    f"{self._path} is in use by another Codebreaker."
                    " Close that one, or name another file with --save."
                ) from None
            except OSError as error:
                raise UserError(f"cannot write {self._path}: {error.strerror}") from error
            self.content = self._read()  # the run before may have written just as it ended
        return self

    def __exit__(self, *_: object) -> None:
        if self._lock:
            self._lock.release()

    def keep(self, saved: bytes) -> None:
        saved += self.content[len(saved) :]
        if self._path and saved != self.content:
            if self._read() not in (self.content, b""):
                raise UserError(
                    f"something else has changed {self._path} during this run."
                    " It was left as it is, and the latest play here was not saved."
                )
            write_file(self._path, saved)
            self.content = saved

    def _read(self) -> bytes:
        content = start_of(self._path, max(SIZES) + 1) if self._path else b""
        if content and not is_save(content):
            raise UserError(
                f"{self._path} is not a save. It was left as it is. Name another file with --save."
            )
        return content
