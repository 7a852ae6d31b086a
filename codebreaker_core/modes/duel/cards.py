"""The screens between the turns of a duel. Both players may see them."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...computer import Computer
from ...match import RULES, SIDES
from ...screens.menu import Ending, Gate
from ...shell.screen import Screen
from ...ui import sound
from ...ui.cards import draw_page
from ...ui.duel_view import draw_side, draw_two_rows, write_two_rows
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...match import Match
    from ...shell.context import Context
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid


class HandOver(Gate):
    def __init__(self, context: "Context", match: "Match", ready: "Callable[[], None]") -> None:
        side = self._side = SIDES.index(match.to_act())
        setting = len(match.codes) < 2
        title = words.SET_CODE[side] if setting else (words.ROUND, match.duel.rounds_played + 1)
        warning = words.LOOK_AWAY[1 - side] if setting or not side else 0
        notes = ((words.PASS_TO[side], match.player(SIDES[side])), 0, 0, warning, 0)
        super().__init__(context, title, ((words.READY[side], ready),), notes)

    def draw_grid(self, grid: "Grid") -> None:
        draw_side(grid, self._side)


class Reveal(Gate):
    """Between people it is also the hand-over to White."""

    def __init__(self, context: "Context", match: "Match", ready: "Callable[[], None]") -> None:
        self._rows = [match.duel.history(side)[-1][0] for side in SIDES]
        self._clues = [match.duel.clues(side)[-1] for side in SIDES]
        notes = (0, 0, 0, 0 if match.strength else words.LOOK_AWAY[1], 0)
        label = words.GO_ON if match.strength else words.READY[0]
        super().__init__(context, (words.CLUES, match.duel.rounds_played), ((label, ready),), notes)

    def draw_glass(self, glass: "Glass") -> None:
        super().draw_glass(glass)
        write_two_rows(glass, self._rows, self._clues)

    def draw_grid(self, grid: "Grid") -> None:
        draw_two_rows(grid, self._rows)


class DuelEnd(Ending):
    def __init__(self, context: "Context", match: "Match", rematch: "Callable[[], None]") -> None:
        duel, result = match.duel, match.duel.result or ""
        self._codes = match.codes
        if result != "draw":
            title = words.WINS[SIDES.index(result)]
        elif duel.history("white")[-1][0] == duel.code("black"):
            title = words.BOTH_CRACKED
        else:
            title = words.NEITHER_CRACKED
        note = words.RESIGNED[SIDES.index(duel.to_move)] if duel.resigned else words.CODES
        score = words.SCORE_WITH_COMPUTER if match.strength else words.SCORE
        notes: "tuple[Text, ...]" = (note, 0, 0, [score] + match.wins)
        super().__init__(
            context, title, ((words.REMATCH, rematch), (common.HOME, self.back)), notes
        )
        lost = result == "draw" or match.is_computer(result)
        context.sound.play(sound.LOST if lost else sound.WON)

    def draw_glass(self, glass: "Glass") -> None:
        super().draw_glass(glass)
        write_two_rows(glass, self._codes, ())

    def draw_grid(self, grid: "Grid") -> None:
        draw_two_rows(grid, self._codes)


class ComputerTurn(Screen):
    def __init__(
        self, context: "Context", match: "Match", guessed: "Callable[[bytes], None]"
    ) -> None:
        self._coach = context.coach
        self._guessed = guessed
        self._title = words.ROUND, match.duel.rounds_played + 1
        self._computer = Computer(RULES, match.strength, match.seed)
        self._coach.ask(*self._computer.question(match.duel.history(match.duel.to_move)))

    def thought(self) -> None:
        if not self._coach.busy:
            self._guessed(self._computer.guess(self._coach.search))

    def draw_glass(self, glass: "Glass") -> None:
        draw_page(glass, self._title, 0, common.THINKING)
