"""The lists by which deploy knows its own files: a line for each, with its CRC-32 and its path."""

import re
import zlib
from pathlib import Path

from codebreaker_host.support.files import MOST_BYTES

MANIFEST = "codebreaker_core/installed.txt"
# A zip's list is named after its contents, or unpacking would lose the list of what was there.
# Older zips have `unpacked.txt`.
ZIP_MANIFESTS = "codebreaker_core/unpacked*.txt"
_PART = r"[\w-][\w.-]{0,63}"
_LINE = re.compile(rf"[0-9a-f]{{8}} {_PART}(/{_PART}){{0,9}}", re.ASCII)


def manifest_line(name: str, content: bytes) -> str:
    return f"{zlib.crc32(content):08x} {name}"


def manifest_of(files: dict[str, bytes]) -> bytes:
    return "".join(
        manifest_line(*file) + "\n" for file in files.items() if file[0] != "settings.toml"
    ).encode()


def zip_manifest(files: dict[str, bytes]) -> dict[str, bytes]:
    lines = "".join(manifest_line(*file) + "\n" for file in files.items()).encode()
    return {ZIP_MANIFESTS.replace("*", f"-{zlib.crc32(lines):08x}"): lines}


def manifests_on(drive: Path) -> list[Path]:
    paths = (drive / MANIFEST, *sorted(drive.glob(ZIP_MANIFESTS)))
    return [path for path in paths if path.is_file()]


def lines_of(manifest: Path) -> list[str]:
    """A damaged line is passed over, so its file is taken for the user's."""
    with manifest.open(encoding="ascii", errors="replace") as file:
        return list(filter(_LINE.fullmatch, file.read(MOST_BYTES).splitlines()))


def listed_on(drive: Path) -> list[str]:
    return list(dict.fromkeys(line for path in manifests_on(drive) for line in lines_of(path)))
