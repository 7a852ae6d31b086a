"""The screens between the turns of a duel. Both players may see them."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...computer import Computer
from ...match import RULES, SIDES
from ...shell.screen import Screen
from ...ui import sound
from ..menu.screen import Ending, Gate
from . import words
from .round_view import TURN_MS, RoundView

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...match import Match
    from ...shell.context import Context
    from ...ui.glass import Glass
    from ...ui.grid import Grid


def _last_round(context: "Context", match: "Match") -> RoundView:
    rows = match.duel.history("white")[-1:] + match.duel.history("black")[-1:]
    return RoundView(context.config.grid, words.SIDES, rows)


class HandOver(Gate):
    def __init__(self, context: "Context", match: "Match", ready: "Callable[[], None]") -> None:
        side = self._side = SIDES.index(match.to_act())
        private = len(match.codes) < 2 or not side
        super().__init__(
            context,
            (words.PLAYER[side], match.player(SIDES[side])),
            ((words.READY[side], ready),),
            words.LOOK_AWAY[1 - side] if private else words.PASS_ON,
            words.EYES_SHUT if private else common.PASSING,
        )

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.SIDE_ENTRIES[self._side])


class Reveal(Gate):
    """Between people it is also the hand-over to White."""

    def __init__(self, context: "Context", match: "Match", ready: "Callable[[], None]") -> None:
        self._round = _last_round(context, match)
        super().__init__(context, 0, ((words.GO_ON if match.strength else words.READY[0], ready),))

    def draw_glass(self, glass: "Glass") -> None:
        self._round.draw_clues(glass)
        self.view.draw_button(glass)

    def draw_grid(self, grid: "Grid") -> None:
        self._round.draw_rows(grid)


class DuelEnd(Ending):
    glass_ms = TURN_MS

    def __init__(self, context: "Context", match: "Match", rematch: "Callable[[], None]") -> None:
        duel, result = match.duel, match.duel.result or ""
        self._codes = match.codes
        self._round = _last_round(context, match)
        if result != "draw":
            self._verdict = words.WINS[SIDES.index(result)]
        elif duel.history("white")[-1][0] == duel.code("black"):
            self._verdict = words.BOTH_CRACKED
        else:
            self._verdict = words.NEITHER_CRACKED
        self._note = words.RESIGNED[SIDES.index(duel.to_move)] if duel.resigned else 0
        self._score = [words.SCORE_WITH_COMPUTER if match.strength else words.SCORE] + match.wins
        super().__init__(context, 0, ((words.REMATCH, rematch), (common.HOME, self.back)))
        lost = result == "draw" or match.is_computer(result)
        context.sound.play(sound.LOST if lost else sound.WON)

    def draw_glass(self, glass: "Glass") -> None:
        self._round.write_end(glass, self._verdict, self._note, self._score, self._codes)
        self.view.draw_button(glass)

    def draw_grid(self, grid: "Grid") -> None:
        self._round.draw_codes(grid, self._codes)


class ComputerTurn(Screen):
    def __init__(
        self, context: "Context", match: "Match", guessed: "Callable[[bytes], None]"
    ) -> None:
        self._coach = context.coach
        self._guessed = guessed
        self._computer = Computer(RULES, match.strength, match.seed)
        self._coach.ask(*self._computer.question(match.duel.history(match.duel.to_move)))

    def thought(self) -> None:
        if not self._coach.busy:
            self._guessed(self._computer.guess(self._coach.search))

    def draw_glass(self, glass: "Glass") -> None:
        glass.show_notice(common.THINKING)
