"""Writes the site into a folder, and replaces or removes only what an earlier run wrote there."""

from pathlib import Path, PurePosixPath

from codebreaker_host.deploy.manifest import lines_of, manifest_line
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import require_folder_for, write_file

MANIFEST = "site-files.txt"


def check(folder: Path) -> None:
    """What can be refused before the slow work of making the files."""
    if not folder.exists():
        require_folder_for(folder)
    elif not folder.is_dir():
        raise UserError(f"cannot write the site in {folder}: it is a file, not a folder")
    for name in (MANIFEST, "index.html"):
        _require_no_link(folder, name)
    listed = _listed(folder)
    if (folder / MANIFEST).exists() and not listed:
        raise _not_ours(folder / MANIFEST)
    if (folder / "index.html").exists() and not _is_listed(folder, "index.html", listed):
        raise _not_ours(folder / "index.html")


def write(folder: Path, files: dict[str, bytes]) -> None:
    try:
        _write(folder, files)
    except OSError as error:
        raise UserError(f"cannot write {error.filename or folder}: {error.strerror}") from error


def _write(folder: Path, files: dict[str, bytes]) -> None:
    earlier = _listed(folder)
    lines = [manifest_line(*file) for file in files.items()]
    for name in files:
        _require_no_link(folder, name)
        if (folder / name).exists() and not _is_listed(folder, name, earlier + lines):
            raise _not_ours(folder / name)
    folder.mkdir(exist_ok=True)
    # Both runs' files are listed until the end, so that a second try knows its own.
    _write_manifest(folder, earlier + lines)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, content)
    for name in {line.partition(" ")[2] for line in earlier} - files.keys():
        if not _link_on_the_way(folder, name) and _is_listed(folder, name, earlier):
            (folder / name).unlink()
    _write_manifest(folder, lines)


def _listed(folder: Path) -> list[str]:
    return lines_of(folder / MANIFEST) if (folder / MANIFEST).is_file() else []


def _write_manifest(folder: Path, lines: list[str]) -> None:
    write_file(folder / MANIFEST, "".join(line + "\n" for line in dict.fromkeys(lines)).encode())


def _is_listed(folder: Path, name: str, lines: list[str]) -> bool:
    path = folder / name
    return path.is_file() and manifest_line(name, path.read_bytes()) in lines


def _link_on_the_way(folder: Path, name: str) -> Path | None:
    parts = (PurePosixPath(name), *PurePosixPath(name).parents[:-1])
    return next((folder / part for part in parts if (folder / part).is_symlink()), None)


def _require_no_link(folder: Path, name: str) -> None:
    if link := _link_on_the_way(folder, name):
        raise UserError(
            f"{link} is a link, and the site would overwrite what it leads to."
            " Nothing was changed. Remove the link, or name another folder."
        )


def _not_ours(path: Path) -> UserError:
    return UserError(
        f"{path} is not as this command wrote it. Nothing was changed."
        " Delete that file, or name another folder."
    )
