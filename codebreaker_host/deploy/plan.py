"""Works out every change to a drive before any is made."""

import itertools
import os
import shutil
import zlib
from pathlib import Path, PurePosixPath

from codebreaker_host.errors import UserError
from codebreaker_host.files import write_through

# A line for each file that deploy wrote: its CRC-32, then its path.
MANIFEST = "codebreaker_core/installed.txt"
_SPARE_BYTES = 8192  # for folders, and for the user's settings to grow


def _line(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}"


def manifest_of(files: dict[str, bytes]) -> bytes:
    return "".join(
        _line(*file) + "\n" for file in files.items() if file[0] != "settings.toml"
    ).encode()


def free_space(drive: Path) -> tuple[int, int]:
    """Free bytes, and the size that files are rounded up to."""
    cluster = os.statvfs(drive).f_frsize if hasattr(os, "statvfs") else 1024
    return shutil.disk_usage(drive).free, cluster


class Plan:
    def __init__(self, drive: Path, files: dict[str, bytes]) -> None:
        self._drive = drive
        self._files = dict(files)
        self._listed = (self._read(MANIFEST) or b"").decode(errors="replace").splitlines()
        self.left_out: list[str] = []
        trees = sorted(
            (name for name in files if "/tree_" in name and name.endswith(".bin")),
            key=lambda name: len(files[name]),
        )
        while (shortfall := self._work_out()) > 0:
            if not trees:
                raise UserError(f"{drive} is full. Free {-(-shortfall // 1024)} KB more on it.")
            self.left_out.append(trees.pop())
            del self._files[self.left_out[-1]]

    def carry_out(self) -> None:
        # Both versions are listed until the end, so that a second try knows its own files.
        manifest = manifest_of(self._files)
        self._write(MANIFEST, "".join(line + "\n" for line in self._listed).encode() + manifest)
        for name, copy in self.backups.items():
            self._write(copy, self._read(name) or b"")
        for name in self.stale:
            (self._drive / name).unlink()
            if not any((self._drive / name).parent.iterdir()):
                (self._drive / name).parent.rmdir()
        for name in self.changed:
            if name != "code.py":
                self._write(name, self._files[name])
        self._write(MANIFEST, manifest)
        if "code.py" in self.changed:
            self._write("code.py", self._files["code.py"])

    def _work_out(self) -> int:
        """Returns how many bytes the drive lacks."""
        self.changed = [
            name for name, content in self._files.items() if self._read(name) != content
        ]
        # A board prefers a .py to the .mpy of the same name.
        sources = (name[:-3] + "py" for name in self._files if name.endswith(".mpy"))
        hiding = [name for name in sources if self._read(name) is not None]
        listed = {line.partition(" ")[2] for line in self._listed} - self._files.keys()
        self.stale = sorted({*filter(self._is_ours, listed), *hiding})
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
        needed += 2 * room(manifest_of(self._files)) + _SPARE_BYTES
        freed = (name for name in self.changed + self.stale if name not in self.backups)
        return needed - sum(room(self._read(name)) for name in freed) - free

    def _is_ours(self, name: str) -> bool:
        """Written by deploy, and not edited since."""
        if not (self._drive / name).resolve().is_relative_to(self._drive.resolve()):
            return False
        content = self._read(name)
        return content is not None and _line(name, content) in self._listed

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
