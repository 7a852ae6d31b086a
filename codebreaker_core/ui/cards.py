"""Screens of text: a page, a table, a spinner."""

from struct import pack_into

from .. import words
from ..compat import TYPE_CHECKING, const
from .canvas import LAST_LINE, WIDTH

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .catalogue import Text
    from .glass import Glass

    # A label, a value, and a bar's length in tenths.
    Line = tuple[Text, Text, int]

TABLE_LINES = 3
BAR = b"\xf8\xf8\xf8\xf8\xf8\0"
_PITCH = const(22)


def draw_page(glass: "Glass", title: "Text", prose: "Text", table: "Sequence[Line]") -> None:
    glass.centre(0, title)
    if prose:
        glass.paragraph(0, 2, prose)
    for index in range(len(table)):
        label, value, bar = table[index]
        page = 2 + 2 * index
        glass.left(0, page, label)
        glass.right(WIDTH, page, value)
        for cell in range(bar):
            pack_into("6s", glass.pages[page], 18 + 6 * cell, BAR)


def draw_more(glass: "Glass") -> None:
    """Another page follows."""
    glass.right(WIDTH, 0, words.MORE)


def draw_spinner(glass: "Glass", title: "Text", characters: bytearray, cursor: int) -> None:
    glass.centre(0, title)
    pitch = min(_PITCH, (WIDTH - 1) // len(characters))
    left = (WIDTH - pitch * len(characters)) // 2 + (pitch - 13) // 2
    for slot in range(len(characters)):
        glass.left(left + pitch * slot, 2, words.LARGE + characters[slot])
    pack_into("6s", glass.pages[5], left + pitch * cursor + 4, BAR)
    glass.centre(LAST_LINE, words.PLACE)
