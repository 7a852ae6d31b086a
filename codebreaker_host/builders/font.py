"""Write data/font.bin from font.txt: `python -m codebreaker_host.builders.font`.

A line of font.txt is a character, then its rows from the top. The file that the board reads has
five bytes for each of 128 codes: a byte for each column, with the top pixel in its lowest bit.
"""

import functools
from pathlib import Path

from codebreaker_host.drive.firmware import CORE
from codebreaker_host.wires.oled import SYMBOLS


@functools.cache
def columns_of() -> dict[str, bytes]:
    """The columns of each character."""
    lines = Path(__file__).with_name("font.txt").read_text(encoding="utf-8").splitlines()
    return {
        character: bytes(sum((row[x] == "#") << y for y, row in enumerate(rows)) for x in range(5))
        for character, *rows in map(str.split, lines)
    }


def build() -> bytes:
    codes = {symbol: code for code, symbol in SYMBOLS.items()}
    font = bytearray(128 * 5)
    for character, columns in columns_of().items():
        start = 5 * codes.get(character, ord(character))
        font[start : start + 5] = columns
    return bytes(font)


if __name__ == "__main__":
    (CORE / "data" / "font.bin").write_bytes(build())
