"""The symbols and pictures that are drawn here, and not taken from a font."""

import math
from collections.abc import Callable
from functools import partial

from PIL import Image, ImageDraw

from . import fonts


def _sheet(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("1", (width, height))
    return image, ImageDraw.Draw(image)


def _typed(rows: str, top: int) -> Image.Image:
    """A symbol for a line of text, with a dark column after it."""
    image, pen = _sheet(len(rows.split()[0]) + 1, 16)
    for y, row in enumerate(rows.split(), top):
        pen.point([(x, y) for x, pixel in enumerate(row) if pixel == "#"], 1)
    return image


SYMBOLS = {
    "●": _typed("..####.. .######. ######## ######## ######## ######## .######. ..####..", 3),
    "○": _typed("..####.. .#....#. #......# #......# #......# #......# .#....#. ..####..", 3),
    "✗": _typed("##....## .##..##. ..####.. ...##... ..####.. .##..##. ##....##", 4),
    "✓": _typed("......## ......## .....##. .....##. ##..##.. .##.##.. ..###... ...##...", 3),
    "↔": _typed(".....#.. .######. .....#.. ........ ..#..... .######. ..#.....", 4),
    "▶": _typed("#... ##.. ##.. ###. #### ###. ##.. ##.. #...", 3),
    "▸": _typed("#... ##.. ###. #### ###. ##.. #...", 4),
    "◂": _typed("...# ..## .### #### .### ..## ...#", 4),
    "★": _typed(
        "....#.... ....#.... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .#.....#.",
        3,
    ),
    "☆": _typed("......... ......... ......... ....#.... ...#.#... ....#....", 3),
    "↻": _typed(
        "...####...#. .########.#. .##.....###. ##.....####. ##.......... ##.......... "
        "##.......##. ##.......##. .##.....##.. .#########.. ...#####....",
        2,
    ),
    "⚿": _typed(
        "..#####.. .##...##. .#.....#. .#.....#. ######### ######### ####.#### ####.#### "
        "######### #########",
        2,
    ),
}


def _disc(hole: int) -> Image.Image:
    image, pen = _sheet(12, 24)
    pen.ellipse((0, 6, 11, 17), 1)
    if hole:
        pen.ellipse((2, 8, 9, 15), 0)
    return image


def _enlarged(symbol: str) -> Image.Image:
    ink = SYMBOLS[symbol].crop(SYMBOLS[symbol].getbbox())
    return fonts.centred(ink.resize((12, 3 * ink.height // 2), Image.Resampling.NEAREST), 12, 24)


def _cup(sparkling: bool) -> Image.Image:
    image = fonts.icon("trophy", 32)
    for x, y in ((2, 24), (29, 21), (27, 29)) if sparkling else ((3, 19), (29, 26)):
        pen = ImageDraw.Draw(image)
        pen.line((x - 2, y, x + 2, y), 1)
        pen.line((x, y - 2, x, y + 2), 1)
    return image


def _robot(size: int) -> Image.Image:
    rows = (
        "......####...... .......##....... ..############.. .##############. .###..####..###. "
        "####..####..#### ################ ################ .###.######.###. .####......####. "
        ".##############. ..############.."
    )
    return _typed(rows, 2).crop((0, 0, 16, 16)).resize((size, size), Image.Resampling.NEAREST)


_SMALL_PAWN = (
    "....###.... ...#####... ...#####... ...#####... ....###.... ..#######.. ....###.... "
    "....###.... ...#####... ..#######.. .#########. .#########."
)
_TALL_PAWN = (
    "....###.... ..#######.. .#########. .#########. .#########. .#########. ..#######.. "
    "...#####... .#########. .#########. ...#####... ...#####... ...#####... ...#####... "
    "..#######.. ..#######.. ..#######.. .#########. .#########. ########### ########### "
    "########### ###########"
)


def _pawn(rows: str, black: bool, top: int = 0) -> Image.Image:
    """Sixteen rows of it. Black's has only a lit edge: on a lit tile it would outshine White's."""
    image, pen = _sheet(15, 32)
    body = [
        (x, y)
        for y, line in enumerate(rows.split(), 2)
        for x, pixel in enumerate(line, 2)
        if pixel == "#"
    ]
    for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        pen.point([(x + across, y + down) for x, y in body], 1)
    pen.point(body, not black)
    return image.crop((0, top, 15, top + 16))


def _arrow(pen: ImageDraw.ImageDraw, start: complex, tip: complex, size: float) -> None:
    back = (start - tip) / abs(start - tip) * size
    corners = (tip, tip + back * (1 + 0.7j), tip + back * (1 - 0.7j))
    pen.line([(point.real, point.imag) for point in (start, tip + back)], 1, 2)
    pen.polygon([(point.real, point.imag) for point in corners], 1)


def _knob(angle: float) -> Image.Image:
    image, pen = _sheet(48, 48)
    pen.ellipse((8, 14, 39, 45), 0, 1, 3)
    pen.line((24, 30, 24 + 13 * math.sin(angle), 30 - 13 * math.cos(angle)), 1, 4)
    pen.arc((-2, 3, 49, 54), 222, 318, 1, 2)
    _arrow(pen, 10 + 8j, 1 + 18j, 8)
    _arrow(pen, 37 + 8j, 46 + 18j, 8)
    return image


def _button(size: int, down: bool) -> Image.Image:
    """A finger above a button, or on it."""
    image, pen = _sheet(size, size)
    unit = size // 16
    hand = fonts.icon("hand-o-down", size * 2 // 3)
    hand = hand.crop(hand.getbbox())
    cap = size - (4 if down else 6) * unit + 1
    image.paste(hand, ((size - hand.width) // 2, cap - hand.height - 1 if down else 0))
    pen.rounded_rectangle((3 * unit, cap, size - 3 * unit, size - 2 * unit + 1), unit, 1)
    pen.rectangle((unit, size - unit - 1, size - unit, size - 2), 1)
    for side in (-1, 1) if down else ():
        x = size // 2 + side * 6 * unit
        pen.line((x, cap - unit, x + side * unit, cap - 3 * unit), 1, 2)
    return image


def _peg() -> Image.Image:
    image, pen = _sheet(12, 16)
    pen.rectangle((0, 4, 11, 15), 1)
    return image


def _hidden() -> Image.Image:
    """A box with a question mark on each of its three pegs."""
    image, pen = _sheet(88, 32)
    pen.rounded_rectangle((0, 0, 87, 31), 4, 0, 1, 2)
    for slot in range(3):
        image.paste(fonts.icon("question-circle", 24), (6 + 26 * slot, 4))
    return image


def _diagram(guessed: int, matched: int | None) -> Image.Image:
    """The code above a row. The pegs that earn the mark are filled, and joined."""
    image, pen = _sheet(80, 32)
    for slot in range(3):
        for top, filled in ((0, matched), (22, guessed)):
            pen.rectangle((18 * slot, top, 18 * slot + 12, top + 7), int(slot == filled), 1)
    if matched is None:
        pen.line((18 * guessed + 6, 20, 18 * guessed + 6, 15), 1, 2)
        pen.line((18 * guessed + 1, 14, 18 * guessed + 12, 14), 1, 2)
    else:
        _arrow(pen, 18 * guessed + 6 + 20j, 18 * matched + 6 + 9j, 5)
    pen.rectangle((60, 16, 72, 17), 1)
    pen.rectangle((60, 22, 72, 23), 1)
    return image


# By name: what the picture reads as, and how it is drawn.
PICTURES: dict[str, tuple[str, Callable[[], Image.Image]]] = {
    "filled": ("●", partial(_disc, 0)),
    "hollow": ("○", partial(_disc, 1)),
    "tick": ("✓", partial(_enlarged, "✓")),
    "arrows": ("↔", partial(_enlarged, "↔")),
    "cross": ("✗", partial(_enlarged, "✗")),
    "white pawn": ("W ", partial(_pawn, _SMALL_PAWN, False)),
    "black pawn": ("B ", partial(_pawn, _SMALL_PAWN, True)),
    "white head": ("W ", partial(_pawn, _TALL_PAWN, False)),
    "black head": ("B ", partial(_pawn, _TALL_PAWN, True)),
    "white foot": ("", partial(_pawn, _TALL_PAWN, False, 16)),
    "black foot": ("", partial(_pawn, _TALL_PAWN, True, 16)),
    "robot": ("", partial(_robot, 32)),
    "small robot": ("", partial(_robot, 16)),
    "cup": ("", partial(_cup, False)),
    "cup sparkling": ("", partial(_cup, True)),
    "knob left": ("", partial(_knob, -0.7)),
    "knob right": ("", partial(_knob, 0.7)),
    "button up": ("", partial(_button, 48, False)),
    "button down": ("", partial(_button, 48, True)),
    "small button up": ("", partial(_button, 32, False)),
    "small button down": ("", partial(_button, 32, True)),
    "peg": ("", _peg),
    "hidden": ("", _hidden),
    "straight": ("", partial(_diagram, 0, 0)),
    "aslant": ("", partial(_diagram, 1, 2)),
    "nowhere": ("", partial(_diagram, 2, None)),
}
