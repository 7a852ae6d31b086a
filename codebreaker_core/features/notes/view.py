"""The notes of one slot, or of all, over the played rows. Drawing them allocates nothing."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...notes import EVERY_SLOT, HELD
from ...saves.options import THEME
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import in_digits
from ...ui.glass import TIP_MS
from ...ui.grid import EMPTY
from ...ui.palette import PALETTE_LINES, colour_column, colour_size, draw_colours
from ..play.view import PlayView
from . import words

if TYPE_CHECKING:
    from ...notes import Notes
    from ...pencil import Pencil
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_LABELS_IN_VIEW = const(7)


class NotesView(PlayView):
    def open(self, notes: "Notes", pencil: "Pencil", reasons: bool) -> None:
        self.own_notes = notes
        self.slot = EVERY_SLOT
        self.tips = words.TIPS if reasons else words.TIPS[:-1]
        self._pencil = pencil
        self.board.stop -= PALETTE_LINES + 1

    def draw_grid(self, grid: "Grid") -> None:
        """Of the slots that hold no peg, only those that are being noted are lit."""
        board, notes = self.board, self.own_notes
        if not grid.recall(grid.breath()):
            for slot in range(board.pegs):
                noted = self.slot == slot or self.slot == EVERY_SLOT
                ink = notes.words[slot] >> HELD or EMPTY * noted
                board.draw_peg(grid, slot, 0, board.size, ink)
            board.describe_slots(grid, 0, board.size)
            board.draw_rows(grid, board.size + 1)
            draw_colours(grid, board, self.rules.colours, notes.struck(self.slot))
            grid.keep(grid.breath())
        # The chosen colour grows to fill both lines, unless colours are so many that they share.
        colour, colours = self.editor.colour, self.rules.colours
        if colours <= board.width:
            size = colour_size(board, colours)
            x, y = colour_column(board, colours, colour, size), grid.height - PALETTE_LINES
            grid.describe_spot(x, y, size, PALETTE_LINES, "colour", colour)
            grid.block(x, y, size, PALETTE_LINES, grid.rows[y + colour % 2][x])

    def draw_glass(self, glass: "Glass") -> None:
        chosen, colours = self.editor.colour, self.rules.colours
        slot = self.slot
        every = slot == EVERY_SLOT
        glass.left(0, 0, words.ALL_SLOTS if every else words.SLOT, slot + 1)
        glass.right(WIDTH, 0, common.COLOURS[glass.options[THEME]][chosen])
        digits = in_digits(glass, self.board)
        labels = glass.digits if digits else common.LABELS[glass.options[THEME]]
        count = colours if digits else min(colours, _LABELS_IN_VIEW)
        first = min(max(chosen - count // 2, 1), colours - count + 1)
        pitch = min((WIDTH - 1) // count, 21)
        x = (WIDTH - pitch * count) // 2
        for colour in range(first, first + count):
            glass.put(x + (pitch + 1 - glass.spell(labels[colour])) // 2, 2)
            mark = words.OPEN
            if self._pencil.is_struck(colour, slot):
                mark = common.STRUCK
            elif self._pencil.is_kept(colour, slot):
                mark = words.TICK if every else common.LOCK
            glass.put(x + (pitch + 1 - glass.spell(mark)) // 2, 4)
            glass.describe_spot(x, x + pitch, 2, 4, "colour", colour)
            if colour == chosen:
                glass.invert(x, min(x + pitch + 1, WIDTH), 2)
            x += pitch
        spell = glass.idle // TIP_MS
        if spell & 1:
            glass.show_notice(self.tips[spell // 2 % len(self.tips)])
        else:
            glass.centre(LAST_LINE, words.KEYS[every])
