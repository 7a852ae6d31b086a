"""A duel's board, with its two halves."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...ui.board import LISTED_ROWS, SHORT_LIST
from ...ui.canvas import LAST_LINE, WIDTH
from ...ui.clues import LIST_X, centre_pegs, draw_list, labelled, write_rows
from ..play.view import PlayView
from . import words

if TYPE_CHECKING:
    from ...shell.description import Description
    from ...ui.board import Board
    from ...ui.glass import Glass
    from ...ui.grid import Grid

_TWO_HALVES = const(24)  # columns
_BESIDE_PAWN = const(17)


class DuelView(PlayView):
    shared = False  # two people take turns at this toy

    def share(self, size: "tuple[int, int]", theirs: "Board", code: bytes, side: int) -> None:
        """A grid that is wide enough for both halves and their marks has White's on the left."""
        self.theirs = theirs
        theirs.copyable = False
        self.flipped = self.peeking = False
        self.uncovered = False  # on a toy of one's own, the other half has the code above it
        self._code = code
        self._side = side
        self._wide = size[0] >= _TWO_HALVES
        if self._wide:
            width = size[0] // 2 - 2
            for board, whose in ((self.board, side), (theirs, 1 - side)):
                board.frame(whose * (size[0] - width), width)

    def draw_grid(self, grid: "Grid") -> None:
        theirs = self.theirs
        if self.peeking and theirs.listed:  # the glass names the code, and has no room for clues
            theirs.draw_box(grid, 0, self._code)
        elif self.peeking or self.flipped and self.uncovered:
            theirs.draw_under(grid, self._code)
        elif self.flipped:
            theirs.draw_rows(grid, 2 * theirs.size + 1)
        else:
            super().draw_grid(grid)

    def draw_backdrop(self, grid: "Grid") -> None:
        if self._wide:
            self.theirs.draw_rows(grid, 3)

    def write_heading(self, glass: "Glass", roomy: bool, x: int = _BESIDE_PAWN) -> int:
        """The side's pawn comes first. Between two people it is tall, where there is room."""
        side = self._side
        if self.shared and roomy and not labelled(glass):
            glass.left(0, 0, words.PAWN_HEADS[side])
            glass.left(0, 2, words.PAWN_FEET[side])
        else:
            glass.left(0, 0, words.PAWNS[side])
        return super().write_heading(glass, roomy, x)

    def draw_listed(self, glass: "Glass") -> None:
        super().draw_listed(glass)
        if self.shared and not min(self.editor.row):
            glass.left(0, LAST_LINE, self.prompt)

    def draw_other_half(self, glass: "Glass") -> None:
        """Clues that the grid has no room for are listed, until the knob asks for named rows."""
        theirs, side = self.theirs, 1 - self._side
        if self.peeking:
            glass.centre(0, words.MY_CODE)
            centre_pegs(glass, theirs, 3, self._code)
        elif theirs.listed and theirs.focus < 0 and len(theirs.history) > 2 and not glass.covered:
            glass.left(_BESIDE_PAWN, 0, words.SIDES[side])
            glass.left(0, 0, words.PAWNS[side])
            glass.left(glass.left(1, LAST_LINE, common.POINTER), LAST_LINE, common.BACK)
            x = glass.right(LIST_X - 2, LAST_LINE, common.KNOB)
            glass.describe_spot(0, x, LAST_LINE, 2, "act", "back")
            glass.describe_spot(x, LIST_X, LAST_LINE, 2, "turn", -1)
            draw_list(glass, theirs, SHORT_LIST if self.uncovered else LISTED_ROWS)
        else:
            glass.centre(0, words.ROWS_OF[side])
            write_rows(glass, theirs, 2, 2)
            glass.centre(LAST_LINE, words.ROWS_HELP)
            glass.describe_spot(0, WIDTH, LAST_LINE, 2, "act", "back")

    def describe(self, description: "Description") -> None:
        super().describe(description)
        played = len(self.board.history)
        description.title = words.TURN_OF, words.SIDES[self._side], played + 1, self.rules.rows
        description.lines = [line for line in description.lines if line[0] not in words.TURNS]
