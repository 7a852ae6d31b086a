"""Clues on the glass: one in large figures, a list of those on the grid, or rows with labels."""

from .. import words
from ..compat import TYPE_CHECKING
from ..saves.options import LABELS, MARKS, ROW_LABELS, THEME
from .board import LISTED_ROWS, NO_MARK
from .canvas import WIDTH
from .catalogue import MARK_WIDTH, TALL_ZERO, WIDE_ZERO, ZERO

if TYPE_CHECKING:
    from ..compat import Pegs
    from ..rules import Rules
    from .board import Board
    from .catalogue import Text
    from .glass import Glass

COUNTING = -1
LIST_X = 67  # a dotted rule, and the list to the right of it
RULE = 0x55
CLUES_X = 73


def repeat_rule(rules: "Rules") -> "Text":
    limit = rules.max_repeats % rules.pegs if rules.max_repeats <= rules.pegs else 0
    return words.REPEATS[min(limit, 3)], limit


def labelled(glass: "Glass") -> bool:
    """The glass names the pegs, so that the game can be played without the grid."""
    return bool(glass.options[ROW_LABELS]) or glass.options[THEME] == words.COLOUR_BLIND


def in_digits(glass: "Glass", board: "Board") -> bool:
    """By choice, or where pairs of letters would run together beside their clue."""
    cramped = board.pegs > (5 if board.junior is None else 4)
    return bool(glass.options[LABELS]) or glass.options[THEME] == words.COLOUR_BLIND or cramped


def draw_large(glass: "Glass", left: int, page: int, clue: int) -> None:
    """Three pages tall, from `left` to the edge."""
    marks = words.LARGE_MARKS[glass.options[MARKS]]
    glass.left(left, page, marks[0])
    glass.left(left + 13, page, words.LARGE + 48 + (clue >> 4))
    glass.left(WIDTH - 27, page, marks[1])
    glass.left(WIDTH - 14, page, words.LARGE + 48 + (clue & 15))


def draw_latest(glass: "Glass", board: "Board", name: int = words.ROW) -> None:
    """The newest clue, large, and the row that it scores. A gap parts them from the heading."""
    glass.right(52, 3, name, len(board.history))
    draw_large(glass, 62, 3, board.history[-1][1])


def write_scored(glass: "Glass", board: "Board", page: int, index: int) -> None:
    glass.left(0, page, words.ROW, index + 1)
    write_clue(glass, page, board.history[index][1])


def draw_list(glass: "Glass", board: "Board", most: int = LISTED_ROWS, pages: int = 8) -> None:
    """The newest clues, in the grid's order. If crowded, they are smaller and 12 pixels apart."""
    lines = min(len(board.history), most)
    crowded = 2 * lines > pages
    glass.zero = WIDE_ZERO if crowded else TALL_ZERO
    for line in range(lines):
        page = (3 * line + 1) // 2 if crowded else 2 * line
        clue = board.history[-1 - line][1]
        glass.left(CLUES_X, page, words.LISTED_CLUE, clue >> 4, clue & 15)
        if crowded and line & 1:
            glass.lift(CLUES_X, page)
    glass.zero = ZERO
    for page in range(pages):
        glass.pages[page][LIST_X] = RULE


def spell_count(glass: "Glass", codes: int) -> int:
    """Only a number too large to be taken for the tries left goes without its word."""
    width = glass.spell(words.COUNTING if codes == COUNTING else words.CODES_LEFT, max(codes, 0))
    if width >= LIST_X:
        width = glass.spell(words.WAIT if codes == COUNTING else codes)
    return width


def write_pegs(
    glass: "Glass", board: "Board", left: int, page: int, pegs: "Pegs", picked: int = -1
) -> None:
    labels = glass.digits if in_digits(glass, board) else words.LABELS[glass.options[THEME]]
    pitch = _pitch(glass, board)
    for slot in range(len(pegs)):
        x = left + 1 + slot * pitch
        glass.put(x + (pitch - glass.spell(labels[pegs[slot]])) // 2, page)
    if picked >= 0:
        glass.invert(left + picked * pitch, left + 1 + (picked + 1) * pitch, page)


def centre_pegs(glass: "Glass", board: "Board", page: int, pegs: "Pegs", picked: int = -1) -> None:
    write_pegs(glass, board, (WIDTH - _pitch(glass, board) * len(pegs)) // 2, page, pegs, picked)


def write_rows(glass: "Glass", board: "Board", page: int, lines: int, picked: int = -1) -> None:
    """The newest first, or those around the focus. `picked` is a peg of that row."""
    played = len(board.history)
    index = played - 1 if board.focus < 0 else min(played - 1, board.focus + 1)
    for _ in range(min(lines, index + 1)):
        guess = board.history[index][0]
        write_pegs(glass, board, 0, page, guess, picked if index == board.focus else -1)
        write_answer(glass, board, page, index)
        index -= 1
        page += 2


def write_answer(glass: "Glass", board: "Board", page: int, index: int) -> None:
    """A row's clue, of either kind."""
    if board.junior is None:
        write_clue(glass, page, board.history[index][1])
    else:
        write_marks(glass, board, page, index)


def write_clue(glass: "Glass", page: int, clue: int) -> None:
    glass.put(WIDTH - glass.spell(words.CLUE, clue >> 4, clue & 15), page)


def write_marks(glass: "Glass", board: "Board", page: int, index: int) -> None:
    """A junior clue, peg by peg."""
    marks = board.marks(index)
    for slot in range(board.pegs):
        if marks[slot] != NO_MARK:
            glass.left(WIDTH - (board.pegs - slot) * MARK_WIDTH, page, words.SIGNS[marks[slot]])


def _pitch(glass: "Glass", board: "Board") -> int:
    if in_digits(glass, board):
        return 12 if board.junior is None or board.pegs < 7 else 9
    return 21 if board.pegs < 5 else 18
