"""The OLED, as 8 pages of 128 columns.

Pixels go straight into the display's memory: a page takes 4 ms that way and 10 ms through a
TileGrid, which a click of the knob would have to wait for.
"""

from struct import pack_into

import busio

from codebreaker_core.compat import TYPE_CHECKING, const, data_path

from . import find_pin

if TYPE_CHECKING:
    from busio import I2C

    from codebreaker_core.config.defaults import Config

_HEADER = const(7)  # the bytes before a page's columns, which say where they go


def open_bus(config: "Config") -> "I2C | None":
    clock, data = find_pin(config, "SCL"), find_pin(config, "SDA")
    if not (clock and data):
        return None
    try:
        i2c = busio.I2C(clock, data, frequency=400_000)
    except RuntimeError:  # no pull-ups: nothing is plugged in
        return None
    i2c.try_lock()  # for good, since nothing else runs
    return i2c


def answers(i2c: "I2C", address: int) -> bool:
    return send(i2c, address, b"", 0)


def send(i2c: "I2C", address: int, data: "bytes | bytearray", length: int, start: int = 0) -> bool:
    try:
        i2c.writeto(address, data, start=start, end=start + length)
        return True
    except OSError:
        return False


class Oled:
    _font = b""

    def __init__(self, config: "Config", i2c: "I2C | None") -> None:
        self._i2c = i2c
        self._config = config
        self._address = self._find()
        self.missing = not self._address
        self._margin = 0
        self._columns = bytearray(_HEADER + 128)

    def shift(self, is_sh1106: bool) -> None:
        """Blank it, and draw from now on where that controller's glass begins."""
        self._margin = 2 * is_sh1106  # it has 132 columns, and shows the middle 128
        pack_into("135s", self._columns, 0, b"")
        for page in range(8):
            self._send_columns(page, 0, 128)

    def show(self, page: int, columns: bytearray, left: int, stop: int) -> None:
        """Send `columns[left:stop]` of a page. A column's top pixel is its lowest bit."""
        pack_into("128s", self._columns, _HEADER, columns)  # a slice would allocate
        self._send_columns(page, left, stop - left)

    def write(self, line: int, cells: bytearray, start: int, stop: int) -> None:
        """Show `cells[start:stop]`. A cell's top bit makes it dark on light."""
        if not self._font:
            with open(data_path("font.bin"), "rb") as file:
                self._font = file.read()
        font = self._font
        columns = self._columns
        at = _HEADER + start * 6
        for index in range(start, stop):
            cell = cells[index]
            flip = 255 if cell > 127 else 0
            glyph = (cell & 127) * 5
            columns[at] = flip
            columns[at + 1] = font[glyph] ^ flip
            columns[at + 2] = font[glyph + 1] ^ flip
            columns[at + 3] = font[glyph + 2] ^ flip
            columns[at + 4] = font[glyph + 3] ^ flip
            columns[at + 5] = font[glyph + 4] ^ flip
            at += 6
        self._send_columns(line, start * 6, (stop - start) * 6)

    def dim(self, dimmed: bool) -> None:
        self.command(b"\x80\x81\x80\x01" if dimmed else b"\x80\x81\x80\xff")

    def switch(self, on: bool) -> None:
        self.command(b"\x80\xaf" if on else b"\x80\xae")

    def came_back(self) -> bool:
        self._i2c = self._i2c or open_bus(self._config)  # the pull-ups come with the display
        return bool(self._find())

    def _find(self) -> int:
        chosen = self._config.oled_address
        for address in (chosen,) if chosen else (0x3C, 0x3D):
            if self._i2c and answers(self._i2c, address):
                return address
        return 0

    def _send_columns(self, line: int, left: int, width: int) -> None:
        if width <= 0 or self.missing or self._i2c is None:
            return
        # One message: each 0x80 announces a command, and 0x40 says that the rest is picture.
        column = left + self._margin
        page, low = 0xB0 | line, column & 15
        high = 0x10 | column >> 4
        pack_into("7B", self._columns, left, 0x80, page, 0x80, low, 0x80, high, 0x40)
        self.missing = not send(self._i2c, self._address, self._columns, _HEADER + width, left)

    def command(self, commands: bytes) -> None:
        if self._i2c and not self.missing:
            self.missing = not send(self._i2c, self._address, commands, len(commands))
