"""The files that go on a board, found in a checkout or in an installed package."""

import contextlib
import functools
import gc
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import codebreaker_core
from codebreaker_core.shell.loader import BUNDLES
from codebreaker_host.drive import bundles, bytecode
from codebreaker_host.drive.lean import lean
from codebreaker_host.drive.pieces import in_pieces
from codebreaker_host.support.errors import UserError

CORE = Path(codebreaker_core.__file__).parent
_PACKAGED = Path(__file__).parents[1] / "board_files"
ROOT = _PACKAGED if _PACKAGED.is_dir() else CORE.parent
PACKAGES = (CORE.name, "hardware", BUNDLES)  # on a drive
_PROBES = Path(__file__).parents[1] / "probes"
_LICENCES = "lib/adafruit-licences.txt"
_FOR_TYPE_CHECKERS = CORE / "device.py"
FONT_LICENCE = CORE / "data" / "font-licence.txt"
# Only for computers.
_DIRECT = [*sorted((CORE / "direct").glob("*.py")), CORE / "shell" / "description.py"]

Files = dict[str, bytes]  # by their paths on the drive


def own_files() -> dict[str, Path]:
    """Our own files, by their path on CIRCUITPY."""
    files = {}
    for folder in (CORE, ROOT / "hardware"):
        for path in sorted(set(folder.rglob("*")) - set(_DIRECT)):
            if path.suffix in (".py", ".bin", ".txt") and path != _FOR_TYPE_CHECKERS:
                files[path.relative_to(folder.parent).as_posix()] = path
    return files | {"code.py": ROOT / "code.py"}


def direct_core() -> Files:
    """The core as it is written, not lean, and with `direct`: what a computer plays."""
    paths = [path for path in own_files().values() if path.is_relative_to(CORE)]
    paths += _DIRECT
    return {path.relative_to(CORE.parent).as_posix(): path.read_bytes() for path in paths}


def driver_files() -> Files:
    """The pinned drivers and their licences, from the installed packages."""
    files = {_LICENCES: b""}
    for line in (ROOT / "lib" / "requirements.txt").read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        name, version = line.split("==")
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            package = None
        if package is None or package.version != version:
            raise UserError(f"the driver {line} is not installed. Run: pip install {line}")
        for file in package.files or ():
            if file.suffix == ".py":
                files[f"lib/{file.as_posix()}"] = Path(file.locate()).read_bytes()
            elif file.name.startswith("LICENSE"):
                files[_LICENCES] += (
                    f"{line}\n\n".encode() + Path(file.locate()).read_bytes() + b"\n"
                )
    return files


@contextlib.contextmanager
def _without_collections() -> Iterator[None]:
    """They would take half of the time, searching trees of syntax that hold no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@functools.cache
@_without_collections()
def lean_files() -> Files:
    """Each module at its own path and with its own names, as the virtual board runs them."""
    modules, rest = _split({name: path.read_bytes() for name, path in own_files().items()})
    return lean(modules, (CORE / "data" / "en.bin").read_bytes()) | driver_files() | rest


@functools.cache
@_without_collections()
def bundled_files() -> Files:
    modules, rest = _split(lean_files())
    users = [ROOT / "code.py", ROOT / "safemode.py", _FOR_TYPE_CHECKERS, *_PROBES.glob("*.py")]
    joined, lines = bundles.bundle(modules, {str(file): file.read_bytes() for file in users})
    return joined | {bundles.MAP: lines} | rest


@functools.cache
def board_files() -> Files:
    """What deploy installs but for settings.toml and safemode.py, as source, with code.py last."""
    modules, rest = _split(bundled_files())
    for name in re.findall(r"^(\S+)\.mpy 1-", rest[bundles.MAP].decode(), re.M):
        modules |= in_pieces(f"{name}.py", modules[f"{name}.py"])
    return modules | rest


@functools.cache
@_without_collections()
def only_for_builders() -> set[str]:
    """The paths, as source, of the modules that are on the drive for other programs alone."""
    return bundles.unused_originals(_split(lean_files())[0])


@functools.cache
def _compiled_files() -> Files:
    modules, rest = _split(bundled_files(), ("lib",))
    return bytecode.compiled(modules) | rest


def files_for(version: int | None) -> Files:
    """`board_files`, compiled if this major version of CircuitPython is known to take them so."""
    if version in bytecode.VERSIONS:
        try:
            return _compiled_files()
        except bytecode.CannotCompile as error:
            print(f"Using source, which starts more slowly: {error}.", file=sys.stderr)
    return board_files()


def _split(files: Files, others: tuple[str, ...] = ()) -> tuple[Files, Files]:
    """Our own modules with those of the other folders, and the rest."""
    folders = tuple(f"{folder}/" for folder in (*PACKAGES, *others))
    ours = {name: files[name] for name in files if name.startswith(folders) and name[-3:] == ".py"}
    return ours, {name: content for name, content in files.items() if name not in ours}


def sample_settings() -> bytes:
    return (ROOT / "settings.toml").read_bytes()


def safemode_file() -> Files:
    """Apart from the rest, since a builder's own is never replaced."""
    return {"safemode.py": (ROOT / "safemode.py").read_bytes()}
