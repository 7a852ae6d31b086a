"""A Pico's 2 MB of flash: CircuitPython from a UF2 file, `nvm`, and CIRCUITPY as FAT12."""

import re
import struct
from pathlib import Path

from codebreaker_host.support.errors import UserError

_FLASH_BASE = 0x10000000
_NVM_AT = 0xFF000
_DRIVE_AT = 0x100000
_RP2040_FAMILY = 0xE48BFF56

_SECTOR = 512
_SECTORS = 2048
_FAT_SECTORS = 7
_ROOT_ENTRIES = 512
_ROOT_AT = (1 + _FAT_SECTORS) * _SECTOR
_DATA_AT = _ROOT_AT + _ROOT_ENTRIES * 32

Tree = dict[str, "bytes | Tree"]


def flash_image(firmware: Path, files: dict[str, bytes], nvm: bytes) -> bytes:
    flash = bytearray(b"\xff" * 2 * _DRIVE_AT)
    for offset, data in _uf2_blocks(firmware):
        flash[offset : offset + len(data)] = data
    flash[_NVM_AT : _NVM_AT + len(nvm)] = nvm
    flash[_DRIVE_AT:] = _Drive(files).image
    return bytes(flash)


def major_version(firmware: Path) -> int | None:
    program = b"".join(data for _, data in _uf2_blocks(firmware))
    version = re.search(rb"CircuitPython (\d+)\.", program)
    return int(version[1]) if version else None


def _uf2_blocks(firmware: Path) -> list[tuple[int, bytes]]:
    try:
        content = firmware.read_bytes()
    except OSError as error:
        raise UserError(f"cannot read the image {firmware}: {error.strerror}") from error
    if not content.startswith(b"UF2\n") or len(content) % 512:
        raise UserError(f"{firmware} is not a whole UF2 file. Download it from circuitpython.org.")
    blocks = []
    for start in range(0, len(content), 512):
        address, size, _, _, family = struct.unpack_from("<5I", content, start + 12)
        if family != _RP2040_FAMILY or not 0 <= address - _FLASH_BASE < _NVM_AT:
            raise UserError(
                f"{firmware} is for another board. The emulator needs the image for the"
                " Raspberry Pi Pico, not the Pico W or Pico 2."
            )
        blocks.append((address - _FLASH_BASE, content[start + 32 : start + 32 + size]))
    return blocks


class _Drive:
    """A freshly written FAT12 volume with long file names, and one sector to a cluster."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.image = bytearray(_SECTORS * _SECTOR)
        self._next_cluster = 2
        struct.pack_into(
            "<3s8sHBHBHHBHHHIIBBBI11s8s", self.image, 0,
            b"\xeb\x3c\x90", b"MSDOS5.0", _SECTOR, 1, 1, 1, _ROOT_ENTRIES, _SECTORS, 0xF8,
            _FAT_SECTORS, 63, 255, 1, 0, 0x80, 0, 0x29, 1, b"CIRCUITPY  ", b"FAT12   ",
        )  # fmt: skip
        self.image[510:515] = b"\x55\xaa\xf8\xff\xff"
        tree: Tree = {}
        for path, content in files.items():
            *folders, name = path.split("/")
            folder = tree
            for part in folders:
                inner = folder.setdefault(part, {})
                assert isinstance(inner, dict)
                folder = inner
            folder[name] = content
        root = self._listing(tree, 0)
        self.image[_ROOT_AT : _ROOT_AT + len(root)] = root

    def _listing(self, tree: Tree, own_cluster: int) -> bytes:
        entries = b""
        for number, (name, content) in enumerate(tree.items()):
            short_name = f"F{number:07d}   ".encode()
            entries += _long_name(name, short_name)
            if isinstance(content, dict):
                slots = 3 + sum(2 + len(inner) // 13 for inner in content)
                cluster = self._reserve(32 * slots)
                dots = _entry(b".          ", cluster, None)
                dots += _entry(b"..         ", own_cluster, None)
                self._fill(cluster, dots + self._listing(content, cluster))
                entries += _entry(short_name, cluster, None)
            else:
                cluster = self._reserve(len(content)) if content else 0
                self._fill(cluster, content)
                entries += _entry(short_name, cluster, len(content))
        return entries

    def _reserve(self, size: int) -> int:
        first = self._next_cluster
        self._next_cluster += -(-size // _SECTOR)
        if _DATA_AT + (self._next_cluster - 2) * _SECTOR > len(self.image):
            raise UserError("the files do not fit a Pico's 1 MB drive")
        for cluster in range(first, self._next_cluster):
            link = cluster + 1 if cluster + 1 < self._next_cluster else 0xFFF
            at = _SECTOR + cluster * 3 // 2
            (pair,) = struct.unpack_from("<H", self.image, at)
            struct.pack_into("<H", self.image, at, pair | link << 4 * (cluster & 1))
        return first

    def _fill(self, cluster: int, content: bytes) -> None:
        at = _DATA_AT + (cluster - 2) * _SECTOR
        self.image[at : at + len(content)] = content


def _entry(short_name: bytes, cluster: int, size: int | None) -> bytes:
    attributes = 0x10 if size is None else 0x20
    return struct.pack("<11sB14xHI", short_name, attributes, cluster, size or 0)


def _long_name(name: str, short_name: bytes) -> bytes:
    checksum = 0
    for byte in short_name:
        checksum = ((checksum & 1) << 7) + (checksum >> 1) + byte & 0xFF
    pieces = -(-len(name) // 13)
    text = (name + "\0").encode("utf-16-le").ljust(26 * pieces, b"\xff")
    entries = b""
    for piece in range(pieces, 0, -1):
        part = text[26 * (piece - 1) : 26 * piece]
        order = piece | (0x40 if piece == pieces else 0)
        entries += struct.pack(
            "<B10sBxB12s2x4s", order, part[:10], 0x0F, checksum, part[10:22], part[22:]
        )
    return entries
