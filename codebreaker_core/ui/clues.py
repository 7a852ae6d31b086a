"""Clues on the glass: the latest in large figures, a band for each row, or rows with labels."""

from struct import pack_into

from .. import words
from ..compat import TYPE_CHECKING, const
from ..saves.options import LABELS, MARKS, ROW_LABELS, THEME
from .canvas import LAST_LINE, WIDTH

if TYPE_CHECKING:
    from ..compat import Pegs
    from .board import Board
    from .glass import Glass

FILLED = b"\x1c\x3e\x7f\x7f\x7f\x3e\x1c"
HOLLOW = b"\x1c\x22\x41\x41\x41\x22\x1c"
TICK = b"\x10\x30\x60\x38\x0e\x03\x01"
ARROWS = b"\x08\x1c\x3e\x08\x3e\x1c\x08"
CROSS = b"\0\x22\x14\x08\x14\x22\0"
DOT = b"\0\0\0\x08\0\0\0"
PLACED = b"\x7e\x7e\x7e\x7e\x7e\x7e\0"
SLOT = b"\x40\x40\x40\x40\x40\x40\0"
_MARKS = ((FILLED, HOLLOW, CROSS, DOT), (HOLLOW, FILLED, CROSS, DOT), (TICK, ARROWS, CROSS, DOT))
# Between a row's number and its marks, or 1 and a hollow mark would read as ten.
RULE = b"\x55\0\0"
IN_FOCUS = b"\x7f\x3e\x08"
_BANDS_X = const(15)
COUNTING = -1


def labelled(glass: "Glass") -> bool:
    """The glass names the pegs, so that the game can be played without the grid."""
    return bool(glass.options[ROW_LABELS]) or glass.options[THEME] == words.COLOUR_BLIND


def in_digits(glass: "Glass", board: "Board") -> bool:
    """By choice, or where pairs of letters would leave no room for their clue."""
    cramped = board.pegs > (6 if board.junior is None else 5)
    return bool(glass.options[LABELS]) or glass.options[THEME] == words.COLOUR_BLIND or cramped


def draw_large(glass: "Glass", left: int, page: int, clue: int) -> None:
    """Three pages tall, from `left` to the edge."""
    marks = words.LARGE_MARKS[glass.options[MARKS]]
    glass.left(left, page, marks[0])
    glass.left(left + 13, page, words.LARGE + 48 + (clue >> 4))
    glass.left((left + WIDTH) // 2 - 1, page, words.DIVIDER)
    glass.left(WIDTH - 27, page, marks[1])
    glass.left(WIDTH - 14, page, words.LARGE + 48 + (clue & 15))


def draw_bands(glass: "Glass", board: "Board", top: "Pegs") -> None:
    """Under the first line, in the order of the grid: the row being made, then the newest."""
    x = _BANDS_X
    for peg in top:
        pack_into("7s", glass.pages[2], x, PLACED if peg else SLOT)
        x += 8
    played = len(board.history)
    glass.small = True
    for page in range(3, 3 + min(played, 5)):
        index = played + 2 - page
        glass.put(_BANDS_X - 3 - glass.spell(index + 1), page)
        rule = IN_FOCUS if index == board.focus else RULE
        pack_into("3s", glass.pages[page], _BANDS_X - 3, rule)
        _draw_marks(glass, board, index, _BANDS_X, page)
    glass.small = False
    if played:
        draw_large(glass, max(_BANDS_X + 8 * board.pegs + 1, 62), 2, board.history[-1][1])


def draw_count(glass: "Glass", board: "Board", codes: int) -> None:
    """Only a number too large to be taken for the tries left goes without its word."""
    width = glass.spell(words.COUNTING if codes == COUNTING else words.CODES_LEFT, max(codes, 0))
    if width > WIDTH - max(_BANDS_X + 8 * board.pegs, 58):
        width = glass.spell(words.WAIT if codes == COUNTING else codes)
    glass.put(WIDTH - width, LAST_LINE)


def write_pegs(
    glass: "Glass", board: "Board", left: int, page: int, pegs: "Pegs", picked: int = -1
) -> None:
    digits = in_digits(glass, board)
    labels = words.DIGITS if digits else words.LABELS[glass.options[THEME]]
    pitch = 10 if digits else 15 if len(pegs) > 5 else 17
    for slot in range(len(pegs)):
        x = left + 1 + slot * pitch
        glass.put(x + (pitch - glass.spell(labels[pegs[slot]])) // 2, page)
    if picked >= 0:
        glass.invert(left + picked * pitch, left + 1 + (picked + 1) * pitch, page)


def write_rows(glass: "Glass", board: "Board", page: int, lines: int, picked: int = -1) -> None:
    """The newest first, or those around the focus. `picked` is a peg of that row."""
    played = len(board.history)
    index = played - 1 if board.focus < 0 else min(played - 1, board.focus + 1)
    for _ in range(min(lines, index + 1)):
        guess, clue = board.history[index]
        write_pegs(glass, board, 0, page, guess, picked if index == board.focus else -1)
        if board.junior is None:
            write_clue(glass, page, clue)
        else:
            _draw_marks(glass, board, index, WIDTH - 8 * board.pegs, page)
        index -= 1
        page += 2


def write_clue(glass: "Glass", page: int, clue: int) -> None:
    glass.put(WIDTH - glass.spell(words.CLUE, clue >> 4, clue & 15), page)


def _draw_marks(glass: "Glass", board: "Board", index: int, x: int, page: int) -> None:
    shapes, columns = _MARKS[glass.options[MARKS]], glass.pages[page]
    marks = board.marks(index)
    for slot in range(board.pegs):
        pack_into("7s", columns, x + 8 * slot, shapes[marks[slot]])
