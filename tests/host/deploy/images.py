"""Stand-ins for CircuitPython's images, and a reader of UF2 files that shares no code with ours."""

import struct
import subprocess

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
# The family, the drive's address and its size, from CircuitPython's mpconfigport.h.
BOARDS = {
    "raspberry_pi_pico": (RP2040, 0x10100000, 1024 << 10),
    "raspberry_pi_pico_w": (RP2040, 0x10181000, 508 << 10),
    "raspberry_pi_pico2": (RP2350, 0x10100000, 3072 << 10),
    "raspberry_pi_pico2_w": (RP2350, 0x10181000, 2556 << 10),
}
_HEAD = struct.Struct("<8I")
_START, _END = (0x0A324655, 0x9E5D5157), struct.pack("<I", 0x0AB16F30)


def stand_in(folder, board_id="raspberry_pi_pico", version="10.2.1", like=None):
    """It says of itself what a real image says, and ends in the middle of a sector."""
    family, drive_at, _ = BOARDS[like or board_id]
    program = f"Adafruit CircuitPython {version} on 2026-01-01; \0BOARD={board_id}\0".encode()
    program += struct.pack("<H2sII", 7, b"CP", 0x10000040, drive_at - 0x10000000)
    program = program.ljust(19 * 256, b"\x55")
    path = folder / f"{board_id}-{version}.uf2"
    path.write_bytes(
        b"".join(
            _HEAD.pack(*_START, 0x2000, 0x10000000 + 256 * number, 256, number, 19, family)
            + program[256 * number :][:256].ljust(476, b"\0")
            + _END
            for number in range(19)
        )
    )
    return path


def pages_of(path, family):
    """By their addresses, once every block has been checked as a boot ROM checks it."""
    content, pages = path.read_bytes(), {}
    count = len(content) // 512
    for number in range(count):
        block = content[512 * number : 512 * (number + 1)]
        *start, flags, address, size, said_number, said_count, said_family = _HEAD.unpack(
            block[:32]
        )
        assert (*start, flags, size, block[-4:]) == (*_START, 0x2000, 256, _END)
        assert (said_number, said_count, said_family) == (number, count, family)
        pages[address] = block[32:288]
    assert len(pages) == count
    return pages


def volume_of(path, board_id):
    """The drive after the drag, in a file. Its free part holds what an earlier program left."""
    family, drive_at, size = BOARDS[board_id]
    pages = pages_of(path, family)
    volume = path.with_suffix(".img")
    addresses = range(drive_at, drive_at + size, 256)
    volume.write_bytes(b"".join(pages.get(address, b"\xa5" * 256) for address in addresses))
    return volume


def copy_out(volume):
    folder = volume.with_suffix("")
    folder.mkdir()
    subprocess.run(["mcopy", "-s", "-i", volume, "::", folder], check=True)
    return folder
