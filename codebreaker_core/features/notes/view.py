"""The notes of one slot, or of all, over the played rows. Drawing them allocates nothing."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...notes import EVERY_SLOT, HELD
from ...saves.options import THEME
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import draw_list, in_digits
from ...ui.glass import TIP_MS
from ...ui.grid import BREATH_MS, EMPTY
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

    def draw_grid(self, grid: "Grid") -> None:
        """The held pegs stand where the row being made does in the game."""
        board, notes = self.board, self.own_notes
        size = board.size
        if not grid.recall(grid.breath()):
            for slot in range(board.pegs):
                board.draw_peg(grid, slot, size, size, notes.words[slot] >> HELD or EMPTY)
            board.describe_slots(grid, 0, 2 * size)
            board.draw_rows(grid, 2 * size + 1)
            grid.keep(grid.breath())
        # A note on all slots is shown by a colour that visits each in turn.
        slot = grid.idle // (2 * BREATH_MS) % board.pegs if self.slot == EVERY_SLOT else self.slot
        self.draw_cursor(grid, slot, notes.words[slot] >> HELD)

    def draw_glass(self, glass: "Glass") -> None:
        chosen, colours = self.editor.colour, self.rules.colours
        slot = self.slot
        every = slot == EVERY_SLOT
        glass.left(0, 0, words.ALL_SLOTS if every else words.SLOT, slot + 1)
        name, spell = common.COLOURS[glass.options[THEME]][chosen], glass.idle // TIP_MS
        # The clues that the grid has no room for take the colours' place for most of a pause.
        if self.board.listed and self.board.history and spell % 3 and not glass.covered:
            glass.left(0, 4, name)
            draw_list(glass, self.board)
            return
        glass.right(WIDTH, 0, name)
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
        if spell & 1:
            glass.show_notice(self.tips[spell // 2 % len(self.tips)])
        else:
            glass.centre(LAST_LINE, words.KEYS[every])
