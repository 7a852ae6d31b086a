"""The files that go on a board, found in a checkout or in an installed package."""

import functools
import sys
from importlib import metadata
from pathlib import Path

import codebreaker_core
from codebreaker_host.drive import bundles, bytecode
from codebreaker_host.drive.lean import lean
from codebreaker_host.support.errors import UserError

CORE = Path(codebreaker_core.__file__).parent
_PACKAGED = Path(__file__).parents[1] / "board_files"
ROOT = _PACKAGED if _PACKAGED.is_dir() else CORE.parent
_PROBES = Path(__file__).parents[1] / "probes"
_FOR_TYPE_CHECKERS = CORE / "device.py"
FONT_LICENCE = CORE / "data" / "font-licence.txt"
DIRECT = CORE / "direct"  # only for computers


def own_files() -> dict[str, Path]:
    """Our own files, by their path on CIRCUITPY."""
    files = {}
    for folder in (CORE, ROOT / "hardware"):
        for path in sorted(set(folder.rglob("*")) - set(DIRECT.rglob("*"))):
            if path.suffix in (".py", ".bin", ".txt") and path != _FOR_TYPE_CHECKERS:
                files[path.relative_to(folder.parent).as_posix()] = path
    return files | {"code.py": ROOT / "code.py"}


def direct_core() -> dict[str, bytes]:
    """The core as it is written, not lean, and with `direct`: what a computer plays."""
    paths = [path for path in own_files().values() if path.is_relative_to(CORE)]
    paths += sorted(DIRECT.glob("*.py"))
    return {path.relative_to(CORE.parent).as_posix(): path.read_bytes() for path in paths}


def driver_files() -> dict[str, bytes]:
    """The pinned drivers and their licences, from the installed packages."""
    files = {}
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
                files[f"lib/licences/{name}.txt"] = Path(file.locate()).read_bytes()
    return files


@functools.cache
def board_files() -> dict[str, bytes]:
    """What deploy installs but for settings.toml and safemode.py, as source, with code.py last."""
    own = {name: path.read_bytes() for name, path in own_files().items()}
    modules = _own_modules(own)
    rest = {name: content for name, content in own.items() if name not in modules}
    return driver_files() | lean(modules, _users(*_PROBES.glob("*.py"))) | rest


def _users(*probes: Path) -> dict[str, bytes]:
    files = (ROOT / "code.py", ROOT / "safemode.py", _FOR_TYPE_CHECKERS, *probes)
    return {file.name: file.read_bytes() for file in files}


@functools.cache
def bundled_files() -> dict[str, bytes]:
    """What the compiled install is made from. A board could not compile modules this large."""
    modules = _own_modules(board_files())
    rest = {name: content for name, content in board_files().items() if name not in modules}
    joined, lines = bundles.bundle(modules, _users(_PROBES / "desktop.py"))
    return joined | {bundles.MAP: lines} | rest


@functools.cache
def _compiled_files() -> dict[str, bytes]:
    modules = _own_modules(bundled_files())
    rest = {name: content for name, content in bundled_files().items() if name not in modules}
    return bytecode.compiled(modules) | rest


def files_for(version: int | None) -> dict[str, bytes]:
    """`board_files`, compiled if this major version of CircuitPython is known to take them so."""
    if version in bytecode.VERSIONS:
        try:
            return _compiled_files()
        except bytecode.CannotCompile as error:
            print(f"Using source, which starts more slowly: {error}.", file=sys.stderr)
    return board_files()


def _own_modules(files: dict[str, bytes]) -> dict[str, bytes]:
    folders = ("codebreaker_core/", "hardware/")
    return {name: files[name] for name in files if name.startswith(folders) and name[-3:] == ".py"}


def sample_settings() -> bytes:
    return (ROOT / "settings.toml").read_bytes()


def safemode_file() -> dict[str, bytes]:
    """Apart from the rest, since a builder's own is never replaced."""
    return {"safemode.py": (ROOT / "safemode.py").read_bytes()}
