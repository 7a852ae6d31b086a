"""Reads and writes the files that a user names, with errors that say what is wrong."""

import os
import tempfile
from pathlib import Path
from typing import Self

import filelock

from codebreaker_core.saves.recognising import SIZES, is_save
from codebreaker_host.support.errors import UserError


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error


def write_file(path: Path, content: bytes) -> None:
    """Atomic: a crash leaves the old file or the new."""
    try:
        with tempfile.TemporaryDirectory(dir=path.resolve().parent) as folder:
            staged = Path(folder, "staged")
            write_through(staged, content)
            staged.replace(path.resolve())
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def write_through(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def require_folder_for(path: Path | None) -> None:
    """Fail before a long run, not after it."""
    if path and (path.is_dir() or not path.resolve().parent.is_dir()):
        cause = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
        raise UserError(f"cannot write {path}: {cause}")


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

    require_folder_for(path)
    if path and _start_of(path, 1) and not shows_the_toy(path):
        raise UserError(
            f"{path} is not a picture of the toy. It was left as it is."
            " Name another file with --png."
        )


def _start_of(path: Path, length: int) -> bytes:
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
    """

    def __init__(self, path: Path | None) -> None:
        require_folder_for(path)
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
        content = _start_of(self._path, max(SIZES) + 1) if self._path else b""
        if content and not is_save(content):
            raise UserError(
                f"{self._path} is not a save. It was left as it is. Name another file with --save."
            )
        return content
