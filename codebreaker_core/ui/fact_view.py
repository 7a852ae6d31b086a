"""A fact about the code, with only the rows that prove it."""

from .. import words
from ..compat import TYPE_CHECKING, const
from ..saves.options import THEME
from .board import ALL_MARKS, SHORT_LIST, Board
from .canvas import LAST_LINE, WIDTH
from .clues import in_digits, labelled, write_clue, write_pegs
from .glass import TIP_MS
from .grid import BREATH_MS, EMPTY, FADED
from .short_list import draw_short_list

if TYPE_CHECKING:
    from ..compat import History
    from ..shell.description import Description
    from ..solver.reasons import Fact
    from .glass import Glass
    from .grid import Grid

_KINDS = ("absent", "present", "at", "not at")
_SENTENCES = (words.ABSENT, words.PRESENT, words.AT, words.NOT_AT)
_PRESENT = const(1)
_AT = const(2)


class FactView:
    def __init__(
        self, size: "tuple[int, int]", history: "History", pegs: int, fact: "Fact"
    ) -> None:
        kind, self._colour, self._slot, self._rows = fact
        self._kind = _KINDS.index(kind)
        self._sentence = _SENTENCES[self._kind], (self._slot or 0) + 1
        self._board = Board(size, pegs, [history[row] for row in self._rows])
        self._numbers = ", ".join([str(row + 1) for row in self._rows]).encode()

    def turn(self, clicks: int) -> None:
        """Through the rows, and back to the fact."""
        board = self._board
        board.focus = (board.focus + 1 + clicks) % (len(self._rows) + 1) - 1

    def draw_grid(self, grid: "Grid") -> None:
        """A colour that is somewhere roams over the slots. One that is ruled out is not shown
        there: it blinks out of the rows."""
        board, colour = self._board, self._colour
        size = self._board.size
        for slot in range(board.pegs):
            if self._slot is None or self._slot == slot or not grid.blink():
                board.draw_peg(grid, slot, size, size, EMPTY)
        y = 2 * size + 1
        board.draw_rows(grid, y, ALL_MARKS if grid.blink() and board.focus >= 0 else -1, SHORT_LIST)
        if self._kind == _PRESENT:
            slot = grid.idle // BREATH_MS % board.pegs
            board.draw_peg(grid, slot, 0, 1, colour + FADED * grid.breath())
        elif self._kind == _AT:
            board.draw_peg(grid, self._slot or 0, size, size, colour)
        elif grid.blink() and board.focus < 0:
            for line in range(y, grid.height):
                cells = grid.rows[line]
                for x in range(grid.width):
                    if cells[x] == colour:
                        cells[x] = 0

    def write(self, glass: "Glass", page: int) -> None:
        """Three lines."""
        board, rows = self._board, self._rows
        name = words.COLOURS[glass.options[THEME]][self._colour]
        x = (WIDTH - glass.spell(name)) // 2
        glass.put(x, page)
        if labelled(glass) and in_digits(glass, board):
            x = glass.right(x - 3, page, glass.digits[self._colour])
        if self._kind != _PRESENT and self._kind != _AT:
            glass.right(x - 3, page, words.STRUCK)
        glass.centre(page + 2, self._sentence)
        if board.focus >= 0:
            glass.centre(page + 4, words.BY_ROW, rows[board.focus] + 1)
        elif len(rows) < 2:
            glass.centre(page + 4, words.BY_ROW if rows else words.BY_RULES, self._numbers)
        elif len(rows) < 7 and glass.spell(words.BY_ROWS, self._numbers) <= WIDTH:
            glass.centre(page + 4, words.BY_ROWS, self._numbers)
        else:
            glass.centre(page + 4, words.BY_MANY_ROWS, len(rows))

    def write_list(self, glass: "Glass") -> bool:
        """The fact beside the clues that prove it, unless the grid has those."""
        board = self._board
        digits = labelled(glass) and in_digits(glass, board)
        names = glass.digits if digits else words.COLOURS[glass.options[THEME]]
        return draw_short_list(glass, board, names[self._colour], self._sentence)

    def draw_glass(self, glass: "Glass") -> None:
        board = self._board
        if not (board.focus < 0 and glass.idle // TIP_MS & 1 and self.write_list(glass)):
            self.write(glass, 0)
        if board.focus >= 0:
            write_pegs(glass, board, 0, LAST_LINE, board.history[board.focus][0])
            write_clue(glass, LAST_LINE, board.history[board.focus][1])
            return
        stop = glass.left(glass.left(1, LAST_LINE, words.POINTER), LAST_LINE, words.NOTE_IT)
        glass.describe_spot(0, stop + 2, LAST_LINE, 2, "act", "note it")
        glass.invert(0, min(stop + 2, WIDTH - 1), LAST_LINE)
        if self._rows and stop < WIDTH - 20:
            x = glass.right(WIDTH - 1, LAST_LINE, words.KNOB)
            glass.describe_spot(x, WIDTH, LAST_LINE, 2, "turn", 1)

    def describe(self, description: "Description") -> None:
        rows = self._rows
        description.title = description.colour_names[self._colour]
        description.say(self._sentence)
        proof = words.BY_ROWS if len(rows) > 1 else words.BY_ROW if rows else words.BY_RULES
        description.say((proof, self._numbers))
        description.show(self._board).numbers = rows

    def describe_in_a_line(self, description: "Description") -> None:
        description.say(description.colour_names[self._colour], b"-", self._sentence)
