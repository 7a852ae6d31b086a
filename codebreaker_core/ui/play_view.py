"""How a game in progress looks on both displays. Drawing it allocates nothing."""

from .. import words
from ..compat import TYPE_CHECKING, const
from ..saves.options import THEME
from .glass import COLUMNS, HELP
from .grid import CURSOR, MARK

if TYPE_CHECKING:
    from ..editor import RowEditor
    from ..rules import Rules
    from .board import Board
    from .catalogue import Text
    from .glass import Glass
    from .grid import Grid

BLINK_MS = 450
RIPPLE_MS = 50
NO_COUNT = -2
COUNTING = -1
_NO_STARS = const(-1)


class PlayView:
    """The screen fills these in."""

    heading: "Text" = 0
    progress = True  # say which row of how many this is
    numbered_row = True
    codes_left = NO_COUNT
    stars = _NO_STARS
    goal: "Text" = 0
    lesson: "Text" = 0
    question_heading = words.ASK_AGAIN

    def __init__(self, rules: "Rules", board: "Board", editor: "RowEditor") -> None:
        self.rules = rules
        self.board = board
        self.editor = editor
        self.notes: "list[Text]" = []  # until a row is played
        self.question: "Text" = 0
        self.browsing = False
        self.picked = 0  # the peg chosen in history
        self.ripple = -1  # the slot that a placing animation spreads from

    def previewing(self) -> bool:
        editor = self.editor
        return not self.browsing and (editor.turned or not editor.row[editor.cursor])

    def draw_grid(self, grid: "Grid") -> None:
        y = self.draw_rows(grid)
        colours = self.rules.colours
        if y > 2 and colours <= grid.width:
            left = (grid.width - colours) // 2
            for colour in range(colours):
                grid.rows[0][left + colour] = colour + 1
            if y > 3:
                grid.rows[1][left + self.editor.colour - 1] = MARK

    def draw_rows(self, grid: "Grid") -> int:
        """The played rows, the current one and its cursor. Returns the current row's line."""
        board, editor = self.board, self.editor
        blink = grid.idle // BLINK_MS & 1
        y = board.draw_grid(grid, self.picked if self.browsing and not blink else -1)
        board.draw_pegs(grid.rows[y], editor.row)
        if self.previewing():
            grid.rows[y][board.left + editor.cursor] = CURSOR if blink else editor.colour
        above = grid.rows[y - 1]
        if self.ripple >= 0:  # sparks run outwards from a placed peg, or inwards after a clue
            pegs, reach = self.rules.pegs, grid.idle // RIPPLE_MS + 1
            centre = self.ripple if self.ripple < pegs else -1
            for slot in range(pegs):
                if abs(slot - centre) == reach or centre < 0 and pegs - slot == reach:
                    above[board.left + slot] = MARK
        above[board.left + editor.cursor] = CURSOR
        return y

    def draw_glass(self, glass: "Glass", help: "Text") -> None:
        board = self.board
        board.draw_glass(glass)
        self._draw_notes(glass)
        self._draw_current_row(glass)
        if self.browsing:
            glass.line(0, words.COPY_TITLE, board.focus + 1)
            self._highlight(glass, board.focus_line(), self.picked)
            glass.line(HELP, words.HELP_HISTORY)
        elif self.question:
            glass.line(0, self.question_heading)
            glass.line(HELP, self.question)
        else:
            self._draw_header(glass)
            glass.line(HELP, help)

    def _draw_header(self, glass: "Glass") -> None:
        column = glass.line(0, self.heading) + 1 if self.heading else 0
        if self.progress:
            row = len(self.board.history) + 1
            column = glass.put(0, column, words.ROW_OF, row, self.rules.rows) + 1
        colour = self.editor.colour
        if self.board.digits(glass):
            glass.lines[0][column] = b"_123456789A"[colour]
            column += 2
        room = COLUMNS - glass.put(0, column, words.COLOURS[glass.options[THEME]][colour]) - 1
        if self.stars != _NO_STARS:
            glass.put(0, 18, words.STARS[self.stars])
        elif self.codes_left == COUNTING:
            for wording in words.COUNTING:
                if glass.width(wording) <= room:
                    glass.right(0, COLUMNS, wording)
                    return
        elif self.codes_left != NO_COUNT:
            fits = glass.width(words.CODES_LEFT, self.codes_left) <= room
            glass.right(0, COLUMNS, words.CODES_LEFT if fits else words.SPACED, self.codes_left)

    def _draw_notes(self, glass: "Glass") -> None:
        """Lines that no row has reached yet say what the code is like, then what clues mean."""
        played = len(self.board.history)
        if self.lesson:
            if played < 3:
                glass.line(2, self.lesson)
            return
        if not played:
            for index in range(len(self.notes)):
                glass.line(3 + index, self.notes[index])
        elif played < 3:
            for kind in range(2 if self.board.junior is None else 3):
                glass.lines[2 + kind][3] = glass.mark(kind)
                glass.put(2 + kind, 5, words.LEGEND[kind])
        if self.goal and played != 2 and played < 5:
            glass.line(4 if played == 1 else 2, self.goal)

    def _draw_current_row(self, glass: "Glass") -> None:
        editor, board = self.editor, self.board
        board.write_row(glass, 1, self.numbered_row and len(board.history) + 1, editor.row)
        if self.previewing():  # in small letters or with a question mark, unlike a placed peg
            cells, labels = glass.lines[1], board.labels(glass)
            digits = board.digits(glass)
            at = board.column(glass, editor.cursor)
            wide = board.column(glass, editor.cursor + 1) > at + 1
            cells[at] = labels[2 * editor.colour] | (0 if digits else 32)
            cells[at + wide] = 63 if digits else labels[2 * editor.colour + 1]
        self._highlight(glass, 1, editor.cursor)

    def _highlight(self, glass: "Glass", line: int, slot: int) -> None:
        at = self.board.column(glass, slot)
        glass.invert(line, at, min(self.board.column(glass, slot + 1), at + 2))
