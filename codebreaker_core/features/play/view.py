"""How a game in progress looks on both displays. Drawing it allocates nothing."""

from ... import words as common
from ...buttons import PLACE
from ...compat import TYPE_CHECKING, const
from ...notes import Notes
from ...saves.options import THEME
from ...ui.board import ALL_MARKS
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import (
    LIST_X,
    draw_latest,
    draw_list,
    in_digits,
    labelled,
    spell_count,
    write_marks,
    write_pegs,
    write_rows,
    write_scored,
)
from ...ui.glass import TIP_MS
from ...ui.grid import FADED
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
_DIGIT_AND_CROSS = const(19)  # columns. With fewer, the cross stands alone


class PlayView:
    names_pegs = False  # on the glass, whatever the settings
    prompt = common.PLACE  # on the last line, until the row is full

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
        self.fresh = False  # the latest clue has just come, and is shown large
        self.browsing = False
        self.picked = 0  # the peg chosen in history

    def draw_grid(self, grid: "Grid") -> None:
        """A click of the knob changes only the cursor: the rest is the backdrop."""
        board, editor = self.board, self.editor
        picked = -1 if board.focus < 0 else ALL_MARKS
        if self.browsing:
            picked = -1 if grid.breath() else self.picked
        backdrop = (((board.focus + 1) * 16 + picked + 1) * 16 + board.arrived) * 2 + grid.breath()
        if not grid.recall(backdrop):
            board.draw_pegs(grid, board.size, board.size, editor.row)
            board.describe_slots(grid, 0, 2 * board.size)
            board.draw_rows(grid, 2 * board.size + 1, picked)
            self.draw_backdrop(grid)
            grid.keep(backdrop)
        if not self.browsing:
            self.draw_cursor(grid, editor.cursor, editor.row[editor.cursor])

    def draw_backdrop(self, grid: "Grid") -> None:
        """Whatever else stands still."""

    def draw_cursor(self, grid: "Grid", slot: int, peg: int) -> None:
        """The chosen colour breathes over a slot, which blinks unless it holds a `peg`.

        A colour that is struck out there fades right out.
        """
        board, colour = self.board, self.editor.colour
        breath = grid.breath()
        struck = self.own_notes.struck(slot) >> colour & 1
        # Over a large peg it rests a line away, or the two could pass for one.
        cells = grid.rows[board.size - 1 if breath == bool(peg) else 0]
        x = board.left + slot * board.pitch
        if not (struck and breath):
            cells[x] = cells[x + board.across - 1] = colour + FADED * (breath or struck)
        if breath and not peg:  # in step, so that the LEDs are sent once
            board.draw_peg(grid, slot, board.size, board.size, 0)

    def draw_glass(self, glass: "Glass") -> None:
        board, editor = self.board, self.editor
        played = len(board.history)
        if self.browsing:
            glass.centre(0, words.COPY_TITLE, board.focus + 1)
            write_rows(glass, board, 2, 2 + labelled(glass), self.picked)
            if not labelled(glass):
                glass.centre(LAST_LINE, words.HELP_HISTORY[glass.idle // TIP_MS & 1])
            return
        spell = glass.idle // TIP_MS
        named = labelled(glass) and (editor.turned or editor.cursor or max(editor.row))
        listing = board.listed and played and not (self.fresh or self.question or glass.covered)
        # Labels leave room for two clues, so in a pause they take turns with a longer list.
        if listing and (not named or played > 2 and spell & 1):
            self.draw_listed(glass)
            # A tip would hide a fourth clue, and one of two lines would cut through others.
            if spell % 3 == 2 and played < 4 and glass.spell(self._tip(spell)) <= WIDTH:
                glass.show_notice(self._tip(spell))
            return
        if self.question:
            glass.centre(0, self.question)
        else:
            self.draw_header(glass, True)
        self._draw_body(glass, bool(named))
        if self.question:
            glass.show_notice(self.advice)
        elif spell % 3 == 2:
            glass.show_notice(self._tip(spell))

    def draw_header(self, glass: "Glass", roomy: bool = False) -> None:
        """If `roomy`, the start of the second line is free too."""
        self._write_colour(glass, self.write_heading(glass, roomy), WIDTH, 0)

    def write_heading(self, glass: "Glass", roomy: bool, x: int = 0) -> int:
        """Returns where it ends."""
        return glass.left(x, 0, self.heading, len(self.board.history) + 1, self.rules.rows)

    def draw_last_line(self, glass: "Glass") -> None:
        """What to press next, and in the corner the count or a junior clue."""
        if glass.covered:
            return
        x = self._write_prompt(glass, self.prompt)
        if self.board.junior:
            write_marks(glass, self.board, LAST_LINE, len(self.board.junior) - 1)
        elif 0 < (width := self._spell_corner(glass)) < WIDTH - x:
            glass.put(WIDTH - width, LAST_LINE)
        elif width:
            glass.right(WIDTH, LAST_LINE, common.WAIT if self.codes_left < 0 else self.codes_left)

    def _draw_body(self, glass: "Glass", named: bool) -> None:
        board, editor = self.board, self.editor
        played = len(board.history)
        if 0 <= board.focus < played - 1 and (board.listed or not named):  # an older row's question
            write_scored(glass, board, 2, played - 1)
            write_scored(glass, board, 4, board.focus)
        elif named or labelled(glass) and not played:
            write_pegs(glass, board, 0, 2, editor.row, editor.cursor)
            write_rows(glass, board, 4, 2)
            if played:
                return
        elif played:
            # Beside the number of the row being made, a second number would mislead.
            draw_latest(glass, board, words.LAST if self.heading == words.ROW_OF else common.ROW)
        else:
            glass.centre(2, self.notes[0])
        if not played:
            glass.centre(4, self.notes[1])
        if not self.question:  # whose advice takes that line
            self.draw_last_line(glass)

    def draw_listed(self, glass: "Glass") -> None:
        """The list takes the right half, so the rest stands in a column beside it."""
        heading_end = self.write_heading(glass, True)
        if self._spell_corner(glass):
            glass.put(0, 2)
        self._write_colour(glass, heading_end, LIST_X - 1, 4)
        self._write_prompt(glass, 0)
        draw_list(glass, self.board)

    def _write_colour(self, glass: "Glass", heading_end: int, stop: int, page: int) -> None:
        """The chosen colour's name, after its digit, a cross if it is struck, or else a knob."""
        colour = self.editor.colour
        numbered = (self.names_pegs or labelled(glass)) and in_digits(glass, self.board)
        struck = self.own_notes.struck(self.editor.cursor) >> colour & 1
        x = glass.right(stop, page, common.COLOURS[glass.options[THEME]][colour]) - 3
        if x < 13 + 6 * numbered:  # beside a list, a long name leaves them only the first line
            x, page = stop, 0
        if numbered and (page or not struck or x > heading_end + _DIGIT_AND_CROSS):
            x = glass.right(x, page, glass.digits[colour]) - 3
        if struck or not numbered:
            glass.right(x, page, common.STRUCK if struck else common.KNOB)

    def _write_prompt(self, glass: "Glass", prompt: int) -> int:
        """CHECK once the row is full, and until then the prompt, if any. Returns where it ends."""
        if not min(self.editor.row):
            glass.describe_spot(0, 56 * (prompt == common.PLACE), LAST_LINE, 2, "press", PLACE)
            return prompt and glass.left(0, LAST_LINE, prompt)
        stop = glass.left(2, LAST_LINE, words.CHECK) + 2
        glass.invert(0, stop, LAST_LINE)
        glass.describe_spot(0, stop, LAST_LINE, 2, "act", "check")
        return stop

    def _spell_corner(self, glass: "Glass") -> int:
        if self.corner:
            return glass.spell(self.corner)
        return 0 if self.codes_left == NO_COUNT else spell_count(glass, self.codes_left)

    def _tip(self, spell: int) -> "Text":
        return self.tips[(spell // 3 + len(self.board.history)) % len(self.tips)]

    def describe(self, description: "Description") -> None:
        board = self.board
        description.title = self.heading
        if isinstance(self.heading, int):
            description.title = self.heading, len(board.history) + 1, self.rules.rows
        for note in () if board.history else self.notes:
            description.say(note)
        if self.question:
            description.warn(self.question)
            description.warn(self.advice)
        description.say(self.corner)
        if self.codes_left >= 0:
            description.say((common.CODES_LEFT, self.codes_left))
        description.show(board, b"").allowed = self.rules.rows
        description.editor, description.notes = self.editor, self.own_notes
        description.colours, description.colour = self.rules.colours, self.editor.colour
        description.picked = self.picked if self.browsing else -1
