"""The firmware as a zip, for a computer that cannot run `deploy`."""

import functools
import io
import re
import zipfile
from fnmatch import fnmatch
from pathlib import Path

from codebreaker_host.drive import bytecode
from codebreaker_host.drive.firmware import (
    PACKAGES,
    board_files,
    bundled_files,
    files_for,
    safemode_file,
    sample_settings,
)
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import require_room_for, write_file

from .manifest import MANIFEST, ZIP_MANIFESTS, manifest_line, zip_manifest
from .settings import guided_sample, is_sample

_APART = "mpy"
_OLDER_SOURCE = re.compile(r"(codebreaker_core|hardware)/[a-z]\w*\.py")


def _is_our_mpy(name: str) -> bool:
    return name.endswith(".mpy") and name.partition("/")[0] in PACKAGES


@functools.cache
def _compiled_apart() -> dict[str, bytes]:
    """The compiled install, with each package's modules in a folder of their own inside it.

    Unpacking removes nothing, and a board takes an older .py before a newer .mpy beside it. So
    each `__init__.py` stays source, which replaces the older one, and sends imports to that folder.
    """
    files = files_for(max(bytecode.VERSIONS))
    if not any(name.endswith(".mpy") for name in files):
        return files
    modules, starts = {}, {}
    for name, content in bundled_files().items():
        package, _, inner = name.partition("/")
        if package in PACKAGES and inner == "__init__.py":
            starts[name] = f'__path__ += "/{_APART}"\n'.encode() + content
        elif package in PACKAGES and inner.endswith(".py"):
            modules[f"{package}/{_APART}/{inner}"] = content
    rest = {name: content for name, content in files.items() if not _is_our_mpy(name)}
    # An older zip's source is never imported again, but beside it this one would not fit a Pico.
    # So the archive begins by emptying what it can of that without making a folder.
    emptied = {name: b"" for name in bundled_files() if _OLDER_SOURCE.fullmatch(name)}
    # Compiled again, since a module that lies elsewhere than it says costs the heap both paths.
    return emptied | bytecode.compiled(modules) | starts | rest


def zip_files(settings: bytes | None, as_source: bool = False) -> dict[str, bytes]:
    files = {} if settings is None else {"settings.toml": settings}
    files |= board_files() if as_source else _compiled_apart()
    # Unpacked over a drive, a sample under its real name would replace the builder's own. The toy
    # reads this one for as long as settings.toml is empty.
    files["settings.sample.toml"] = guided_sample() if settings is None else sample_settings()
    files["safemode.sample.py"] = safemode_file()["safemode.py"]
    return files


def zipped(files: dict[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in (zip_manifest(files) | files).items():
            packed.writestr(name, content)
    return archive.getvalue()


def _can_replace(path: Path, files: dict[str, bytes]) -> bool:
    """Each file in it is as deploy wrote it, or as it is about to."""
    try:
        with zipfile.ZipFile(path) as packed:
            lists = (name for name in packed.namelist() if fnmatch(name, ZIP_MANIFESTS))
            manifest = next(lists, MANIFEST)
            known = packed.read(manifest).decode().splitlines()
            known += [manifest_line(*file) for file in files.items()]
            return all(
                entry.filename == manifest
                or f"{entry.CRC:08x} {entry.filename}" in known
                or entry.filename == "settings.sample.toml"
                and is_sample(packed.read(entry))
                for entry in packed.infolist()
            )
    except (OSError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile):
        return False


def write_zip(path: Path, settings: bytes | None, as_source: bool = False) -> None:
    require_room_for(path)
    files = zip_files(settings, as_source)
    if path.exists() and not _can_replace(path, files):
        raise UserError(
            f"{path} exists, and is not a zip as deploy wrote it. It was left as it is."
            " Name another file."
        )
    write_file(path, zipped(files))
    print(f"Wrote {path}. Unpack it onto CIRCUITPY, with CircuitPython 9 or 10.")
    print("Then rename safemode.sample.py to safemode.py, unless you have one of your own.")
    print("A Pico W has no room for it. Use deploy there, or a .uf2 file.")
    if settings is not None:
        print("It holds your settings.toml, which will replace the one on the drive.")
