"""A person's turn against the computer, with the coach beside them."""

from ...compat import TYPE_CHECKING
from ...rules import LEVELS
from ...saves.progress import HELPED, Progress
from ..registry import UMPIRE
from .turn import DuelTurn

if TYPE_CHECKING:
    from ...match import Packed
    from ...shell.context import Context
    from .half import Half


class CoachedTurn(DuelTurn):
    hints_allowed = True

    def took_help(self) -> None:
        progress = Progress(self.context.save)
        progress.keep_flags(progress.setup()[1] | HELPED)


def start(context: "Context", turn: "tuple[Packed, list[Half], int]") -> None:
    packed, halves, side = turn

    def hand_in(guess: bytes = b"") -> None:
        context.navigator.switch(UMPIRE, (packed, guess))

    screen = CoachedTurn(context, halves, side, hand_in, hand_in)
    screen.coached = screen.board.junior is None
    if not screen.coached:
        screen.rules = LEVELS["starter"]  # which has hints of its own; the view counts the rounds
    screen.recount()
    context.navigator.push(screen)
