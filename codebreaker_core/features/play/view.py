"""How a game in progress looks on both displays. Drawing it allocates nothing."""

from ... import words as common
from ...buttons import CHECK, PLACE
from ...compat import TYPE_CHECKING, const
from ...notes import Notes
from ...saves.options import THEME
from ...ui.board import ALL_MARKS
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import draw_bands, draw_count, in_digits, labelled, write_pegs, write_rows
from ...ui.glass import TIP_MS
from ...ui.grid import BLINK_MS, CURSOR, EMPTY
from . import words

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...editor import RowEditor
    from ...rules import Rules
    from ...shell.description import Description
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

NO_COUNT = -2
_TURNING_MS = const(3 * BLINK_MS)


class PlayView:
    names_pegs = False  # on the glass, whatever the settings

    def __init__(self, rules: "Rules", board: "Board", editor: "RowEditor") -> None:
        self.rules = rules
        self.board = board
        self.editor = editor
        self.heading: "Text" = words.ROW_OF  # its values are the row and the rows allowed
        self.notes: "list[Text]" = []  # two lines, until a row is played
        self.tips: "Sequence[Text]" = common.TIPS
        self.own_notes = Notes()
        self.corner: "Text" = 0  # in place of the count
        self.codes_left = NO_COUNT
        self.question: "Text" = 0
        self.advice: "Text" = 0  # what to do about the question
        self.browsing = False
        self.picked = 0  # the peg chosen in history

    def draw_grid(self, grid: "Grid") -> None:
        """The chosen colour hovers over its slot, so the row holds only what has been placed.

        A click of the knob moves only that and the palette's pointer: the rest is the backdrop.
        """
        board, editor = self.board, self.editor
        blink = grid.idle // BLINK_MS & 1
        picked = -1
        if board.focus >= 0 and not (blink and self.browsing):
            picked = self.picked if self.browsing else ALL_MARKS
        turning = editor.turned and grid.idle < _TURNING_MS and not self.browsing
        backdrop = (((board.focus + 1) * 16 + picked + 1) * 16 + board.arrived) * 2 + turning
        if not grid.recall(backdrop):
            self.draw_backdrop(grid)
            y = board.top + board.size
            board.draw_pegs(grid, y, board.size, editor.row)
            board.describe_slots(grid, board.top, 2 * board.size)
            if not editor.row[editor.cursor]:  # a bar, since a block would pass for a large peg
                board.draw_peg(grid, editor.cursor, y, 1, CURSOR)
            covered = self._palette_line(grid) - 1 if turning else grid.height
            free = board.draw_rows(grid, y + 2 * board.size - 1, picked, covered)
            self.draw_palette(grid, free, turning, self.own_notes.struck(editor.cursor))
            grid.keep(backdrop)
        hovering = (editor.turned or not editor.row[editor.cursor]) and not (blink or self.browsing)
        cells, x = grid.rows[board.top], board.left + editor.cursor * board.pitch
        cells[x] = cells[x + board.size - 1] = editor.colour if hovering else CURSOR
        if grid.pointer_width:
            cells, x = (
                grid.rows[grid.pointer_y],
                grid.pointer_x + editor.colour * grid.pointer_width,
            )
            cells[x - grid.pointer_width] = cells[x - 1] = CURSOR

    def draw_backdrop(self, grid: "Grid") -> None:
        """Whatever else stands still."""

    def draw_palette(self, grid: "Grid", free: int, turning: bool, struck: int = 0) -> None:
        """At the bottom. While the knob turns, it covers the oldest rows if it must.

        A colour whose bit is in `struck` goes out, but for a corner if it is large.
        """
        board, colours = self.board, self.rules.colours
        size = board.size if colours * board.size <= board.width else 1
        across = colours if colours <= board.width else 5
        y = self._palette_line(grid)
        grid.pointer_width = 0
        if y <= free:
            if not turning:
                return
            grid.block(board.edge, y - 1, board.width, grid.height - y + 1, 0)
        left = board.edge + (board.width - across * size) // 2
        for index in range(colours):
            line = y + index // across
            upper, lower = grid.rows[line], grid.rows[line + size - 1]
            x = left + index % across * size
            lower[x] = index + 1
            grid.describe_spot(x, line, size, size, "colour", index + 1)
            ink = EMPTY if struck >> index & 2 else index + 1
            upper[x] = upper[x + size - 1] = lower[x + size - 1] = ink
        if across == colours:
            grid.pointer_width = size
            grid.pointer_x, grid.pointer_y = left, y - 1

    def _palette_line(self, grid: "Grid") -> int:
        board, colours = self.board, self.rules.colours
        one_line = colours <= board.width and (board.size == 1 or 2 * colours > board.width)
        return grid.height - (1 if one_line else 2)

    def draw_glass(self, glass: "Glass") -> None:
        board, editor = self.board, self.editor
        played = len(board.history)
        if self.browsing:
            glass.centre(0, words.COPY_TITLE, board.focus + 1)
            write_rows(glass, board, 2, 2 + labelled(glass), self.picked)
            if not labelled(glass):
                glass.centre(LAST_LINE, words.HELP_HISTORY[glass.idle // TIP_MS & 1])
            return
        if self.question:
            glass.centre(0, self.question)
        else:
            self.draw_header(glass)
        begun = editor.turned or editor.cursor or max(editor.row)
        if labelled(glass) and (begun or not played):
            write_pegs(glass, board, 0, 2, editor.row, editor.cursor)
            write_rows(glass, board, 4, 2)
            if not played:
                glass.centre(4, self.notes[1])
                self.draw_last_line(glass)
        else:
            if played:
                draw_bands(glass, board, editor.row)
            else:
                glass.centre(2, self.notes[0])
                glass.centre(4, self.notes[1])
            self.draw_last_line(glass)
        if self.question:
            glass.show_notice(self.advice)
        elif glass.idle // TIP_MS % 3 == 2:
            glass.show_notice(self.tips[(glass.idle // (3 * TIP_MS) + played) % len(self.tips)])

    def draw_header(self, glass: "Glass") -> None:
        colour = self.editor.colour
        glass.left(0, 0, self.heading, len(self.board.history) + 1, self.rules.rows)
        x = glass.right(WIDTH, 0, common.COLOURS[glass.options[THEME]][colour])
        numbered = (self.names_pegs or labelled(glass)) and in_digits(glass, self.board)
        struck = self.own_notes.struck(self.editor.cursor) >> colour & 1
        if numbered:
            x = glass.right(x - 3, 0, common.DIGITS[colour])
        if struck or not numbered:
            glass.right(x - 3, 0, common.STRUCK if struck else common.KNOB)

    def draw_last_line(self, glass: "Glass") -> None:
        """What to press next, as far as the bands leave room for it."""
        if glass.covered:
            return
        if min(self.editor.row) and not (self.editor.turned or self.corner):
            x = glass.right(WIDTH - 3, LAST_LINE, words.CHECK) - 2
            glass.invert(x, WIDTH - 1, LAST_LINE)
            glass.describe_spot(x, WIDTH, LAST_LINE, 2, "act", "check")
            return
        if len(self.board.history) < 4:
            glass.left(0, LAST_LINE, words.CHECK if min(self.editor.row) else common.PLACE)
            glass.describe_spot(
                0, 56, LAST_LINE, 2, "press", CHECK if min(self.editor.row) else PLACE
            )
        if self.corner:
            glass.right(WIDTH, LAST_LINE, self.corner)
        elif self.codes_left != NO_COUNT:
            draw_count(glass, self.board, self.codes_left)

    def describe(self, description: "Description") -> None:
        board = self.board
        description.title = self.heading
        if isinstance(self.heading, int):
            description.title = self.heading, len(board.history) + 1, self.rules.rows
        for note in () if board.history else self.notes:
            description.say(note)
        if self.question:
            description.say(self.question)
            description.say(self.advice)
        description.say(self.corner)
        if self.codes_left >= 0:
            description.say((common.CODES_LEFT, self.codes_left))
        description.show(board, b"").allowed = self.rules.rows
        description.editor, description.notes = self.editor, self.own_notes
        description.colours, description.colour = self.rules.colours, self.editor.colour
        description.picked = self.picked if self.browsing else -1
