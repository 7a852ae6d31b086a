"""The pages of the review. All but the last are about one row."""

from struct import pack_into

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import write_pegs, write_rows
from ...ui.glass import STEP_DONE
from . import words
from .verdicts import figure, luck, skill

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...solver.study import Study
    from ...ui.board import Board
    from ...ui.glass import Glass
    from ...ui.grid import Grid

    ClueWriter = Callable[[Glass, int, bytes], None]  # on this page, for this guess

_BAR_STEPS = const(32)


def write_summary(glass: "Glass", study: "Study", row: int, slipped: bool) -> None:
    x = glass.left(glass.left(0, 0, common.KNOB) + 3, 0, common.ROW, row + 1)
    if slipped:
        glass.left(x + 3, 0, words.SLIP)
    for after in range(2):
        page, count = 2 + 2 * after, study.counts[row + after]
        glass.left(0, page, words.BEFORE_AFTER[after])
        text = common.CODES_LEFT if 0 < count < 1000 else count or common.WAIT
        glass.right(WIDTH, page, text, count)
    x = glass.right(WIDTH, LAST_LINE, common.MORE)
    comparison = study.comparisons[row]
    glass.left(0, LAST_LINE, skill(study, row, comparison) if comparison else common.WAIT)
    if comparison and (fortune := luck(study, row, comparison)):
        glass.right(x - 3, LAST_LINE, fortune)


def write_both_rows(
    glass: "Glass", board: "Board", study: "Study", row: int, write_clue: "ClueWriter"
) -> None:
    """Each with the clue that the secret gives it."""
    _write_heading(glass, words.YOUR_ROW, row)
    write_pegs(glass, board, 0, 2, study.history[row][0])
    write_clue(glass, 2, study.history[row][0])
    glass.left(0, 4, words.ITS_ROW)
    comparison = study.comparisons[row]
    if comparison:
        write_pegs(glass, board, 0, LAST_LINE, comparison.its_row)
        write_clue(glass, LAST_LINE, comparison.its_row)
    else:
        glass.left(0, LAST_LINE, common.WAIT)


def draw_row(grid: "Grid", board: "Board", study: "Study", row: int, its_too: bool) -> None:
    """Yours, and perhaps the computer's under it, in the order of the glass."""
    middle, size = grid.height // 2, board.size
    board.draw_pegs(grid, middle - 2 * size, size, study.history[row][0])
    comparison = study.comparisons[row]
    if comparison and its_too:
        board.draw_pegs(grid, middle + size, size, comparison.its_row)


def write_bars(glass: "Glass", study: "Study", row: int, of_luck: bool) -> None:
    """Your row's average over the computer's, or over what it left. Both pages have one scale."""
    _write_heading(glass, words.LUCK if of_luck else words.AVERAGES, row)
    comparison = study.comparisons[row]
    if not comparison:
        glass.centre(3, common.WAIT)
        return
    yours, its = comparison.your_tenths, comparison.its_tenths
    left = 10 * study.counts[row + 1]
    longest = max(yours, its, left)
    names = words.USUAL_AND_ACTUAL if of_luck else words.YOU_AND_IT
    _write_bar(glass, 2, names[0], yours, comparison.exact, longest)
    _write_bar(glass, 5, names[1], left if of_luck else its, of_luck or comparison.exact, longest)


def write_its_game(glass: "Glass", board: "Board", over: bool) -> None:
    glass.left(0, 0, words.COMPUTERS_ROWS)
    glass.right(WIDTH, 0, len(board.history) if over else common.WAIT)
    write_rows(glass, board, 2, 3)


def _write_heading(glass: "Glass", heading: int, row: int) -> None:
    glass.left(0, 0, heading, row + 1)
    glass.right(WIDTH, 0, common.MORE)


def _write_bar(glass: "Glass", page: int, name: int, tenths: int, exact: bool, most: int) -> None:
    room = WIDTH - 3 - glass.left(0, page, name)
    (long, short), whole = figure(tenths, exact)
    width = glass.spell(long, whole, tenths % 10)
    if width > room:
        width = glass.spell(short, whole, tenths % 10)
    glass.put(WIDTH - width, page)
    for step in range(max(_BAR_STEPS * tenths // most, 1)):
        pack_into("4s", glass.pages[page + 2], 4 * step, STEP_DONE)
