"""Works out every change to a drive before any is made."""

import itertools
import os
import shutil
import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import write_through

# A line for each file that deploy wrote: its CRC-32, then its path.
MANIFEST = "codebreaker_core/installed.txt"
# The same for a zip. It has its own name, or unpacking would lose the list of what was there.
ZIP_MANIFEST = "codebreaker_core/unpacked.txt"
_SPARE_BYTES = 2048  # for the user's settings to grow
_ENTRY_BYTES = 64  # of a folder, for a file with a long name
# macOS puts a `._` file of this size beside each file and folder that it writes to such a drive.
# Together they would fill a Pico, so each is removed at once, and there is room for a few.
_COMPANION_BYTES = 4096
_COMPANIONS = 8


def manifest_line(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}"


def manifest_of(files: dict[str, bytes]) -> bytes:
    return "".join(
        manifest_line(*file) + "\n" for file in files.items() if file[0] != "settings.toml"
    ).encode()


def free_space(drive: Path) -> tuple[int, int]:
    """Free bytes, and the size that files are rounded up to."""
    cluster = os.statvfs(drive).f_frsize if hasattr(os, "statvfs") else 1024
    return shutil.disk_usage(drive).free, cluster


def _companion(path: Path) -> Path:
    return path.with_name("._" + path.name)


def _shadows(name: str) -> Iterator[str]:
    """What a board would take in place of this file, other than a .py beside a .mpy.

    It runs code.txt before code.py. An import looks at the top of the drive before lib/, and in
    each takes a folder before a .py, and a .py before a .mpy.
    """
    path = PurePosixPath(name)
    if name == "code.py":
        yield "code.txt"
    elif path.suffix in (".py", ".mpy") and len(path.parts) > 1:
        yield f"{path.with_suffix('')}/"
        if path.parent.name == "lib":
            yield from (f"{path.stem}/", f"{path.stem}.py", f"{path.stem}.mpy")


class Plan:
    def __init__(self, drive: Path, files: dict[str, bytes]) -> None:
        self._drive = drive
        self._files = dict(files)
        lists = b"\n".join(filter(None, map(self._read, (MANIFEST, ZIP_MANIFEST))))
        self._listed = list(filter(None, lists.decode(errors="replace").splitlines()))
        self.own_safemode = self._own_safemode()
        if self.own_safemode:
            self._files.pop("safemode.py", None)
        self.moved_aside = {
            name.rstrip("/"): self._backup_name(name)
            for installed in self._files
            for name in _shadows(installed)
            if (Path.is_dir if name.endswith("/") else Path.is_file)(drive / name)
        }
        self.left_out: list[str] = []
        trees = sorted(
            (name for name in files if "/tree_" in name and name.endswith(".bin")),
            key=lambda name: len(files[name]),
        )
        while (shortfall := self._work_out()) > 0:
            if not trees:
                lacking = -(-shortfall // 1024)
                raise UserError(f"the drive is full. Free {lacking} KB more on {drive}.")
            self.left_out.append(trees.pop())
            del self._files[self.left_out[-1]]

    def carry_out(self, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        # Both versions are listed until the end, so that a second try knows its own files.
        manifest = manifest_of(self._files)
        self._write(MANIFEST, "".join(line + "\n" for line in self._listed).encode() + manifest)
        if self._read(ZIP_MANIFEST) is not None:
            self._remove(self._drive / ZIP_MANIFEST)
        for name, copy in self.backups.items():
            self._write(copy, self._read(name) or b"")
        for name in self.stale:
            self._remove(self._drive / name)
        for name, copy in self.moved_aside.items():
            if (self._drive / name).exists():  # or it held only stale files of ours
                (self._drive / name).rename(self._drive / copy)
        self.moved_aside = {
            name: copy for name, copy in self.moved_aside.items() if (self._drive / copy).exists()
        }
        in_order = sorted(self.changed, key=lambda name: name == "code.py")
        for done, name in enumerate(in_order, 1):
            progress(done, len(in_order))
            if name != "code.py":
                self._write(name, self._files[name])
        self._write(MANIFEST, manifest)
        if "code.py" in self.changed:
            self._write("code.py", self._files["code.py"])

    def _own_safemode(self) -> str | None:
        content = self._read("safemode.py")
        if content is None:
            return "safemode.txt" if self._read("safemode.txt") else None
        ours = content == self._files.get("safemode.py") or self._is_ours("safemode.py")
        return None if ours else "safemode.py"

    def _work_out(self) -> int:
        """Returns how many bytes the drive lacks."""
        self.changed = [
            name for name, content in self._files.items() if self._read(name) != content
        ]
        # A board prefers a .py to the .mpy of the same name.
        sources = (name[:-3] + "py" for name in self._files if name.endswith(".mpy"))
        hiding = [name for name in sources if self._read(name) is not None]
        listed = {line.partition(" ")[2] for line in self._listed} - self._files.keys()
        self.stale = sorted({*filter(self._is_ours, listed - {"settings.toml"}), *hiding})
        self.backups = {
            name: self._backup_name(name)
            for name in self.changed + hiding
            if name != "settings.toml" and self._read(name) and not self._is_ours(name)
        }
        for name in self.changed:
            path = self._drive / name
            if path.is_dir() or any(folder.is_file() for folder in path.parents):
                raise UserError(f"something is in the way of {path}. Rename it, and try again.")
        free, cluster = free_space(self._drive)

        def room(content: bytes | None) -> int:
            return -(-len(content or b"") // cluster) * cluster

        needed = sum(room(self._files[name]) for name in self.changed)
        new = [self._drive / name for name in self.changed if self._read(name) is None]
        folders = {folder for path in new for folder in path.parents if not folder.exists()}
        needed += len(new) * _ENTRY_BYTES + len(folders) * cluster
        if sys.platform == "darwin":
            needed += _COMPANIONS * max(_COMPANION_BYTES, cluster)
        needed += room(manifest_of(self._files)) + _SPARE_BYTES
        freed = (name for name in self.changed + self.stale if name not in self.backups)
        return needed - sum(room(self._read(name)) for name in freed) - free

    def _is_ours(self, name: str) -> bool:
        """Written by deploy, and not edited since."""
        if not (self._drive / name).resolve().is_relative_to(self._drive.resolve()):
            return False
        content = self._read(name)
        return content is not None and manifest_line(name, content) in self._listed

    def _backup_name(self, name: str) -> str:
        path = PurePosixPath(name)
        copies = (str(path.with_stem(f"{path.stem}_backup{count}")) for count in itertools.count(1))
        return next(copy for copy in copies if not (self._drive / copy).exists())

    def _read(self, name: str) -> bytes | None:
        path = self._drive / name
        return path.read_bytes() if path.is_file() else None

    def _write(self, name: str, content: bytes) -> None:
        path = self._drive / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_through(path, content)
        for written in (PurePosixPath(name), *PurePosixPath(name).parents[:-1]):
            _companion(self._drive / written).unlink(missing_ok=True)

    def _remove(self, path: Path) -> None:
        """With each folder that it leaves empty, since an empty one would still hide a module."""
        path.unlink()
        _companion(path).unlink(missing_ok=True)
        while (path := path.parent) != self._drive and not any(path.iterdir()):
            path.rmdir()
            _companion(path).unlink(missing_ok=True)
