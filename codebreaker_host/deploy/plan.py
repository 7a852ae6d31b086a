"""Works out every change to a drive before any is made."""

import ctypes
import itertools
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import write_through

from .economies import economies
from .manifest import MANIFEST, listed_on, manifest_line, manifest_of, manifests_on

_NEXT_MANIFEST = MANIFEST + ".new"
_SPARE_BYTES = 2048  # for the user's settings to grow
_ENTRY_BYTES = 64  # of a folder, for a file with a long name
# macOS puts a `._` file of this size beside each file and folder that it writes to such a drive.
# Together they would fill a Pico, so each is removed at once, and there is room for a few.
_COMPANION_BYTES = 4096
_COMPANIONS = 8


def free_space(drive: Path) -> tuple[int, int]:
    """Free bytes, and the size that files are rounded up to."""
    return shutil.disk_usage(drive).free, _cluster_size(drive)


def _cluster_size(drive: Path) -> int:
    if sys.platform == "win32":
        sectors, sector_size, unused = ctypes.c_ulong(), ctypes.c_ulong(), ctypes.c_ulong()
        answers = map(ctypes.byref, (sectors, sector_size, unused, unused))
        if not ctypes.windll.kernel32.GetDiskFreeSpaceW(drive.resolve().anchor, *answers):
            raise ctypes.WinError()
        return sectors.value * sector_size.value
    return os.statvfs(drive).f_frsize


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
        self._check_place(MANIFEST)
        self._check_place(_NEXT_MANIFEST)
        self._listed = listed_on(drive)
        self.own_safemode = self._own_safemode()
        if self.own_safemode:
            self._files.pop("safemode.py", None)
        for name in self._files:
            self._check_place(name)
        self.moved_aside = {
            name.rstrip("/"): self._backup_name(name)
            for installed in self._files
            for name in _shadows(installed)
            if (Path.is_dir if name.endswith("/") else Path.is_file)(drive / name)
        }
        self.left_out = self._make_room()

    def carry_out(self, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        # Both versions are listed until the end, so that a second try knows its own files.
        manifest = manifest_of(self._files)
        self._write_manifest("".join(line + "\n" for line in self._listed).encode() + manifest)
        for path in manifests_on(self._drive):
            if path != self._drive / MANIFEST:
                self._remove(path)
        for name, copy in self.backups.items():
            self._back_up(name, copy)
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
        self._write_manifest(manifest)
        if "code.py" in self.changed:
            self._write("code.py", self._files["code.py"])

    def _check_place(self, name: str) -> None:
        for part in (PurePosixPath(name), *PurePosixPath(name).parents[:-1]):
            path = self._drive / part
            if path.is_symlink():
                raise UserError(
                    f"{path} is a link, and deploy would overwrite what it leads to."
                    " Nothing was changed. Remove the link, and try again."
                )
            if path.exists() and not (path.is_file() if str(part) == name else path.is_dir()):
                raise UserError(
                    f"something is in the way of {self._drive / name}. Rename it, and try again."
                )

    def _own_safemode(self) -> str | None:
        content = self._read("safemode.py")
        if content is None:
            return "safemode.txt" if self._read("safemode.txt") else None
        ours = self._is_cut_short("safemode.py") or self._is_ours("safemode.py")
        ours = ours or content == self._files.get("safemode.py")
        return None if ours else "safemode.py"

    def _make_room(self) -> list[str]:
        whole = self._files
        for left_out in economies(whole):
            self._files = {name: whole[name] for name in whole if name not in left_out}
            if (shortfall := self._work_out()) <= 0:
                return left_out
        lacking = -(-shortfall // 1024)
        raise UserError(f"the drive is full. Free {lacking} KB more on {self._drive}.")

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
            name: self._backup_name(name, content)
            for name in self.changed + hiding
            if name != "settings.toml" and (content := self._read(name))
            if not self._is_ours(name) and not self._is_cut_short(name)
        }
        free, cluster = free_space(self._drive)

        def room(content: bytes | None) -> int:
            return -(-len(content or b"") // cluster) * cluster

        needed = sum(room(self._files[name]) for name in self.changed)
        new = [self._drive / name for name in self.changed if self._read(name) is None]
        folders = {folder for path in new for folder in path.parents if not folder.exists()}
        needed += len(new) * _ENTRY_BYTES + len(folders) * cluster
        if sys.platform == "darwin":
            needed += _COMPANIONS * max(_COMPANION_BYTES, cluster)
        # At the end the list of both versions and the final one are there together.
        needed += 2 * room(manifest_of(self._files)) + _SPARE_BYTES
        freed = (name for name in self.changed + self.stale if name not in self.backups)
        return needed - sum(room(self._read(name)) for name in freed) - free

    def _is_ours(self, name: str) -> bool:
        """Written by deploy, and not edited since."""
        if not Path(os.path.realpath(self._drive / name)).is_relative_to(self._drive.resolve()):
            return False
        content = self._read(name)
        return content is not None and manifest_line(name, content) in self._listed

    def _is_cut_short(self, name: str) -> bool:
        """An earlier try began to write this very file, and failed."""
        whole, content = self._files.get(name, b""), self._read(name) or b""
        return manifest_line(name, whole) in self._listed and whole.startswith(content)

    def _backup_name(self, name: str, content: bytes | None = None) -> str:
        """A free name, or that of a copy which an earlier try made of the same `content`."""
        path = PurePosixPath(name)
        copies = (str(path.with_stem(f"{path.stem}_backup{count}")) for count in itertools.count(1))
        return next(
            copy
            for copy in copies
            if not os.path.lexists(self._drive / copy) or content and self._is_copy(copy, content)
        )

    def _is_copy(self, copy: str, content: bytes) -> bool:
        return not (self._drive / copy).is_symlink() and self._read(copy) == content

    def _back_up(self, name: str, copy: str) -> None:
        if not (self._drive / copy).exists():
            try:
                self._write(copy, self._read(name) or b"")
            except OSError:
                (self._drive / copy).unlink(missing_ok=True)  # half a copy would only mislead
                raise

    def _write_manifest(self, content: bytes) -> None:
        """Whole or not at all: without its list, deploy would take each old file for the user's."""
        self._write(_NEXT_MANIFEST, content)
        (self._drive / _NEXT_MANIFEST).replace(self._drive / MANIFEST)
        _companion(self._drive / MANIFEST).unlink(missing_ok=True)

    def _read(self, name: str) -> bytes | None:
        path = self._drive / name
        return path.read_bytes() if path.is_file() else None

    def _write(self, name: str, content: bytes) -> None:
        path = self._drive / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_nlink > 1:
            path.unlink()  # a hard link: its other name keeps what it had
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
