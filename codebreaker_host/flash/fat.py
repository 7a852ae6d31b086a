"""Writes CIRCUITPY: a FAT12 volume with long file names, shaped as CircuitPython formats it."""

import struct
import zlib

_SECTOR = 512
_ENTRY = 32
_ROOT_ENTRIES = 512
_LABEL = b"CIRCUITPY  "
_LABEL_ENTRY, _FOLDER, _FILE = 0x08, 0x10, 0x20
_DATE = (2020 - 1980) << 9 | 1 << 5 | 1  # fixed, so that the same files give the same bytes

Tree = dict[str, "bytes | Tree"]


class DoesNotFit(Exception):
    """The files are more than the volume holds."""


class Volume:
    """`used` is the volume up to its last file. What lies after that is free, whatever it holds."""

    def __init__(self, size: int, files: dict[str, bytes]) -> None:
        sectors = size // _SECTOR
        sectors_a_cluster = 1 if sectors < 4096 else 2
        fat_sectors = -(-((sectors // sectors_a_cluster * 3 + 1) // 2 + 3) // _SECTOR)
        root_at = (1 + fat_sectors) * _SECTOR
        self._size = size
        self._cluster = sectors_a_cluster * _SECTOR
        self._data_at = root_at + _ROOT_ENTRIES * _ENTRY
        self.used = bytearray(self._data_at)
        # A computer that sees the serial number it knows may show the files it remembers.
        serial = zlib.crc32(b"".join(files.values()))
        # One sector is hidden: the partition table that CircuitPython makes up.
        struct.pack_into(
            "<3s8sHBHBHHBHHHIIBBBI11s8s", self.used, 0,
            b"\xeb\x3c\x90", b"MSDOS5.0", _SECTOR, sectors_a_cluster, 1, 1, _ROOT_ENTRIES, sectors,
            0xF8, fat_sectors, 63, 255, 1, 0, 0x80, 0, 0x29, serial, _LABEL, b"FAT12   ",
        )  # fmt: skip
        self.used[510:515] = b"\x55\xaa\xf8\xff\xff"
        root = _entry(_LABEL, _LABEL_ENTRY, 0) + self._listing(_tree_of(files), 0)
        if len(root) > _ROOT_ENTRIES * _ENTRY:
            raise DoesNotFit
        self.used[root_at : root_at + len(root)] = root

    @property
    def free(self) -> int:
        return (self._size - len(self.used)) // self._cluster * self._cluster

    def _listing(self, tree: Tree, own_cluster: int) -> bytes:
        entries = b""
        for number, (name, content) in enumerate(tree.items()):
            short_name = f"F{number:07d}   ".encode()
            entries += _long_name(name, short_name)
            if isinstance(content, dict):
                slots = 2 + sum(1 + _pieces(inner) for inner in content)
                cluster = self._reserve(_ENTRY * slots)
                dots = _entry(b".          ", _FOLDER, cluster)
                dots += _entry(b"..         ", _FOLDER, own_cluster)
                self._fill(cluster, dots + self._listing(content, cluster))
                entries += _entry(short_name, _FOLDER, cluster)
            elif content:
                cluster = self._reserve(len(content))
                self._fill(cluster, content)
                entries += _entry(short_name, _FILE, cluster, len(content))
            else:
                entries += _entry(short_name, _FILE, 0)
        return entries

    def _reserve(self, size: int) -> int:
        """Chains the next free clusters in the FAT, and returns the first."""
        count = -(-size // self._cluster)
        if count * self._cluster > self.free:
            raise DoesNotFit
        first = 2 + (len(self.used) - self._data_at) // self._cluster
        self.used += bytes(count * self._cluster)
        for cluster in range(first, first + count):
            link = cluster + 1 if cluster + 1 < first + count else 0xFFF
            at = _SECTOR + cluster * 3 // 2
            (pair,) = struct.unpack_from("<H", self.used, at)
            struct.pack_into("<H", self.used, at, pair | link << 4 * (cluster & 1))
        return first

    def _fill(self, cluster: int, content: bytes) -> None:
        at = self._data_at + (cluster - 2) * self._cluster
        self.used[at : at + len(content)] = content


def _tree_of(files: dict[str, bytes]) -> Tree:
    tree: Tree = {}
    for path, content in files.items():
        *folders, name = path.split("/")
        folder = tree
        for part in folders:
            inner = folder.setdefault(part, {})
            assert isinstance(inner, dict)
            folder = inner
        folder[name] = content
    return tree


def _entry(short_name: bytes, attributes: int, cluster: int, size: int = 0) -> bytes:
    return struct.pack("<11sB4xHH4xHHI", short_name, attributes, _DATE, _DATE, _DATE, cluster, size)


def _pieces(name: str) -> int:
    """A long name takes an entry for each 13 characters."""
    return -(-len(name) // 13)


def _long_name(name: str, short_name: bytes) -> bytes:
    checksum = 0
    for byte in short_name:
        checksum = ((checksum & 1) << 7) + (checksum >> 1) + byte & 0xFF
    pieces = _pieces(name)
    text = (name + "\0").encode("utf-16-le").ljust(26 * pieces, b"\xff")
    entries = b""
    for piece in range(pieces, 0, -1):
        part = text[26 * (piece - 1) : 26 * piece]
        order = piece | (0x40 if piece == pieces else 0)
        entries += struct.pack(
            "<B10sBxB12s2x4s", order, part[:10], 0x0F, checksum, part[10:22], part[22:]
        )
    return entries
