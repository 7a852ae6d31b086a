"""Screens of text: a page, a table, a spinner."""

from ..compat import TYPE_CHECKING
from .glass import COLUMNS, HELP

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .catalogue import Text
    from .glass import Glass

    # A label, a value, and a bar's length in tenths.
    Line = tuple[Text, Text, int]


def draw_page(glass: "Glass", title: "Text", body: "Text", help: "Text") -> None:
    glass.title(title)
    if body:
        glass.line(1, body)
    glass.line(HELP, help)


def draw_table(glass: "Glass", lines: "Sequence[Line]") -> None:
    for index in range(len(lines)):
        label, value, bar = lines[index]
        column = glass.line(1 + index, label)
        for cell in range(bar):
            glass.lines[1 + index][column + 1 + cell] = 127
        glass.right(1 + index, COLUMNS, value)


def draw_spinner(glass: "Glass", characters: bytearray, cursor: int) -> None:
    left = COLUMNS // 2 - len(characters) + 1
    for slot in range(len(characters)):
        glass.lines[4][left + 2 * slot] = characters[slot]
    glass.put(3, left + 2 * cursor, b"^")
    glass.put(5, left + 2 * cursor, b"\3")


def draw_puzzle_choice(glass: "Glass", name: "Text", stars: "Text", total: "Text") -> None:
    glass.put(2, 2, name)
    glass.put(2, 16, stars)
    glass.put(4, 2, total)


def draw_wandering(glass: "Glass", lines: "Sequence[Text]", moves: int) -> None:
    """Pixels that stay lit burn in."""
    for index in range(len(lines)):
        glass.put(moves * 2 % 5 + index, moves * 3 % 7, lines[index])
