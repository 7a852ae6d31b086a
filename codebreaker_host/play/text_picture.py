"""Draws the toy in characters, as fully as the terminal has room for."""

import functools
import re
import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from codebreaker_host.boards.picture import as_seen
from codebreaker_host.wires import Wires

Block = list[str]

_STYLE = re.compile(r"\x1b\[[\d;]*m")
_HELP = [
    "Up Down  the knob   Left Right  ◀ ▶",
    "Space    PLACE      Enter  CHECK",
    "h, Esc   HISTORY    q      quit",
    "1-9, 0   a colour   Backspace  remove it",
    "To hold:  x  PLACE (clear), z  longer (row)",
    "f  ▶ (fill)         ?  ◀ (hint, own code)",
    "p  CHECK (pause)    o  HISTORY (their rows)",
]
_SHORT_HELP = ["Arrows Space Enter Esc", "q quits"]
# For each pixel of a character, by its row and column: the bit that it sets.
_BRAILLE_DOTS = ((1, 8), (2, 16), (4, 32), (64, 128))
_HALVES = " ▀▄█"


def _width(block: Block) -> int:
    return max(len(_STYLE.sub("", line)) for line in block)


def _padded(block: Block, width: int) -> Block:
    return [line + " " * (width - _width([line])) for line in block]


def _beside(left: Block, right: Block) -> Block:
    width = _width(left)
    pairs = zip_longest(_padded(left, width), right)
    return [f"{first or ' ' * width} {second or ''}" for first, second in pairs]


def _boxed(block: Block, width: int) -> Block:
    rule = "─" * width
    return [f"┌{rule}┐", *(f"│{line}│" for line in _padded(block, width)), f"└{rule}┘"]


def _grids(wires: Wires) -> tuple[Block, Block]:
    """With a row to a line, and with two."""
    rows = [[";".join(map(str, led)) for led in row] for row in as_seen(wires.panel.colours())]
    dots = [[f"\x1b[48;2;0;0;0;38;2;{led}m● " for led in row] for row in rows]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue=["0;0;0"] * len(rows[0]))
    halves = [
        [f"\x1b[38;2;{upper};48;2;{lower}m▀▀" for upper, lower in zip(*pair, strict=True)]
        for pair in pairs
    ]
    whole, halved = (["".join(row) + "\x1b[0m" for row in cells] for cells in (dots, halves))
    return whole, halved


def _words(wires: Wires) -> Block:
    lines = [
        "".join(f"\x1b[7m{c}\x1b[0m" if x in lit else c for x, c in enumerate(f"{line:21}"))
        for line, lit in zip(wires.oled.text(), wires.oled.highlights(), strict=True)
    ]
    return _boxed(lines, _width(lines))


@functools.lru_cache(1)
def _pixels(pages: tuple[bytes, ...]) -> tuple[Block, Block]:
    """In half blocks, and in braille."""

    def dots(page: bytes, x: int, top: int) -> str:
        lit = (
            bit
            for y, bits in enumerate(_BRAILLE_DOTS, top)
            for column, bit in zip(page[x : x + 2], bits, strict=True)
            if column >> y & 1
        )
        return chr(0x2800 + sum(lit))

    halves = [
        "".join(_HALVES[column >> y & 3] for column in page) for page in pages for y in (0, 2, 4, 6)
    ]
    braille = [
        "".join(dots(page, x, top) for x in range(0, 128, 2)) for page in pages for top in (0, 4)
    ]
    return _boxed(halves, 128), _boxed(braille, 64)


def _layouts(wires: Wires) -> Iterator[Block]:
    """The fullest first. The glass's words are in each, since a screen reader needs them."""
    words, grids = _words(wires), _grids(wires)
    helped = _beside(words, ["", *_HELP])
    sides = [glass + helped for glass in _pixels(tuple(wires.oled.pages()))]
    for side in (*sides, words + _HELP, helped, words + _SHORT_HELP):
        for grid in grids:
            yield _beside(grid, side)


def render(wires: Wires, height: int, width: int = 80) -> str:
    for lines in _layouts(wires):
        if len(lines) <= height and _width(lines) < width:
            break
    else:
        complaint = (
            f"This terminal is too small: it is {width}x{height}, and the toy needs"
            f" {_width(lines) + 1}x{len(lines)}. Enlarge it, or press q to quit."
        )
        lines = textwrap.wrap(complaint, max(width - 1, 1))[:height]
    return "\x1b[H" + "\x1b[K\n".join(lines) + "\x1b[J"
