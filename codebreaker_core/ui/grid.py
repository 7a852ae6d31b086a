"""What the LEDs should show, as inks: 0 is dark, 1 to 10 are the pegs, and the rest are below."""

from struct import pack_into

EMPTY = 11
CURSOR = 12
EXACT = 13
MISPLACED = 14
MARK = 15
INKS = 16

_LOGO = b"\x3c\x66\x06\x0c\x18\x18\x00\x18"
_NO_OLED = b"\xff\xc3\xa5\x99\x99\xa5\xc3\xff"


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.rows = [bytearray(width) for _ in range(height)]
        self.idle = 0  # ms since the last input, for whatever moves
        self._row_format = "%ds" % width

    def clear(self) -> None:
        for row in self.rows:
            pack_into(self._row_format, row, 0, b"")

    def draw_logo(self) -> None:
        self.badge(_LOGO, 1, 6)

    def draw_no_oled(self) -> None:
        self.badge(_NO_OLED, 4)

    def badge(self, picture: bytes, ink: int, inks: int = 1) -> None:
        """Centre a picture of 8 rows of 8 bits. Its rows take `inks` inks in turn."""
        left, top = self.width // 2 - 4, self.height // 2 - 4
        for y in range(8):
            row = self.rows[top + y]
            bits = picture[y]
            x = left + 7
            while bits:
                if bits & 1:
                    row[x] = ink + y % inks
                bits >>= 1
                x -= 1
