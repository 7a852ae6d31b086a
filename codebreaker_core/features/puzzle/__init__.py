"""The book of puzzles."""

from ...messages import entry
from ...shell.feature import mode
from ..ending import ENDING
from ..play import PLAY

PUZZLE = mode(
    "features.puzzle.book", entry("Puzzles", "puzzle"), needs=(ENDING, PLAY), saves="puzzle"
)
