"""Starter's hint: a code that fits the junior clues, and keeps the most of the pegs placed."""

from ...compat import TYPE_CHECKING
from ...junior import fitting_codes
from ...scoring import score
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from .coached import CoachedScreen


def start(context: "Context", game: "CoachedScreen") -> None:
    board, placed = game.board, game.editor.row
    rows = [(row[0], marks) for row, marks in zip(board.history, board.junior or ())]
    codes = fitting_codes(game.rules, rows)
    game.show_hint(max(codes, key=lambda code: score(code, placed)), words.HINT)
