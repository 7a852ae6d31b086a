"""A review in which every clue is a mark for each peg."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...junior import junior_marks
from ...solver.junior_study import JuniorStudy
from ...ui.canvas import WIDTH
from ...ui.catalogue import MARK_WIDTH
from ..review.screen import ReviewScreen

if TYPE_CHECKING:
    from ...compat import History
    from ...rules import Rules
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.board import Board
    from ...ui.glass import Glass


class JuniorReview(ReviewScreen):
    def __init__(self, context: "Context", study: JuniorStudy) -> None:
        super().__init__(context, study)
        self._mark(self.board)
        self._mark(self.its_board)
        self.thought()  # there is no solver to wait for

    def tick(self, elapsed: int, idle: int) -> None:
        if len(self.its_board.junior or ()) < len(self.its_board.history):
            self._mark(self.its_board)
        super().tick(elapsed, idle)

    def studied(self) -> None:
        """The prover knows only plain clues, so it could not tell which row slipped first."""

    def write_clue(self, glass: "Glass", page: int, guess: bytes) -> None:
        for slot, mark in enumerate(junior_marks(self.study.secret, guess)):
            glass.left(WIDTH - (len(guess) - slot) * MARK_WIDTH, page, common.SIGNS[mark])

    def _mark(self, board: "Board") -> None:
        board.mark_each_peg([junior_marks(self.study.secret, guess) for guess, _ in board.history])

    def describe(self, description: "Description") -> None:
        super().describe(description)
        for shown in description.boards:
            self._mark(shown.board)


def start(context: "Context", game: "tuple[Rules, bytes, History]") -> None:
    context.coach.cancel()
    context.navigator.push(JuniorReview(context, JuniorStudy(*game)))
