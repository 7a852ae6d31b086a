"""Fetches a folder's npm packages, once, into the user's cache."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

from codebreaker_host.support.errors import UserError


def node_program(name: str, user: str) -> str:
    """The path of `node` or `npm`. `user` says what needs it, as in "the emulator"."""
    path = shutil.which(name)
    if not path:
        raise UserError(f"{user} needs Node.js 18 or later, with npm: https://nodejs.org")
    return path


def installed(sources: Path, name: str, user: str, package: str) -> Path:
    """A copy of `sources` with its node_modules. A package-lock.json there is obeyed."""
    contents = b"".join(path.read_bytes() for path in sorted(sources.glob("*.js*")))
    digest = hashlib.sha256(contents).hexdigest()[:12]
    home = platformdirs.user_cache_path("codebreaker") / f"{name}-{digest}"
    try:
        if not home.exists():
            _install(sources, home, node_program("npm", user), package)
    except OSError as error:
        if not home.exists():  # if it does, another run got there first
            raise UserError(f"cannot install {package} in {home}: {error.strerror}") from error
    return home


def _install(sources: Path, home: Path, npm: str, package: str) -> None:
    home.parent.mkdir(parents=True, exist_ok=True)
    verb = "ci" if (sources / "package-lock.json").exists() else "install"
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        staged = Path(scratch, home.name)
        shutil.copytree(sources, staged)
        done = subprocess.run(
            [npm, verb, "--no-audit", "--no-fund", "--ignore-scripts"],
            cwd=staged,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise UserError(f"npm could not install {package}:\n{done.stderr.strip()}")
        staged.rename(home)
