"""The course of a duel: codes, hand-overs, turns, clues and the end."""

from ...compat import TYPE_CHECKING
from ...duel import opponent
from ...match import SIDES, Match
from ...saves.options import HANDOVERS
from ...ui import sound
from ..registry import CODE_EDITOR, COMPUTER_TURN, DUEL_RESULT
from . import words
from .half import both_clues
from .hand_over import HandOver
from .reveal import Reveal
from .shared_turn import SharedTurn, halves_of

if TYPE_CHECKING:
    from ...shell.context import Context
    from .menus import Terms


class Umpire:
    def __init__(self, context: "Context", match: "Match") -> None:
        self._context = context
        self._match = match
        self._show = context.navigator.reset
        if match.strength:
            context.coach.on_call = True
            # Drawn ahead of time, so that the first turn comes sooner.
            self._its_code = match.code_rules(opponent(match.first_side)).random_secret()

    def hand_over(self) -> None:
        """Between people, the next one says when they have the toy."""
        if self._match.strength:
            self._take_turn()
        else:
            self._show(HandOver(self._context, self._match, self._take_turn))

    def _take_turn(self) -> None:
        context, match = self._context, self._match
        side = match.to_act()
        if len(match.codes) == 2:
            if match.is_computer(side):
                half = halves_of(match.duel)[SIDES.index(side)]
                context.visit(COMPUTER_TURN, match, half, self._guessed)
            else:
                self._show(SharedTurn(context, match, self._guessed, self._resigned))
        elif match.is_computer(side):
            self._code_set(self._its_code)
        else:
            heading = words.CODE[SIDES.index(side)]
            context.visit(CODE_EDITOR, match.code_rules(side), heading, self._code_set)

    def _next_round(self) -> None:
        self._take_turn()
        if not self._match.strength:
            self._context.tell(words.LOOK_AWAY[1])

    def _code_set(self, code: bytes) -> None:
        match = self._match
        computer_follows = not match.codes and match.is_computer("black")
        match.set_code(code, self._its_code if computer_follows else b"")
        self._context.sound.play(sound.PLACED)
        self.hand_over()

    def _guessed(self, guess: bytes) -> None:
        context, match = self._context, self._match
        context.coach.cancel()
        match.play(guess)
        round_over = match.duel.to_move == "white"
        context.sound.play(sound.REVEALED if round_over else sound.PLACED)
        if match.duel.result:
            self._show_end()
        elif not (match.strength or context.options.values[HANDOVERS]):
            self._take_turn()
            if round_over:
                context.tell(both_clues(halves_of(match.duel)))
        elif round_over:
            label = words.GO_ON if match.strength else words.READY[0]
            self._show(Reveal(context, halves_of(match.duel), (label, self._next_round)))
        else:
            self.hand_over()

    def _resigned(self) -> None:
        self._context.coach.cancel()
        self._match.resign()
        self._show_end()

    def _show_end(self) -> None:
        context, match = self._context, self._match
        duel, result = match.duel, match.duel.result or ""
        context.sound.play(
            sound.LOST if result == "draw" or match.is_computer(result) else sound.WON
        )
        winner = -1 if result == "draw" else SIDES.index(result)
        rematch = match.strength, opponent(match.first_side), match.levels, match.rival
        halves = [(half.rules, half.history, half.marks, half.target) for half in halves_of(duel)]
        context.navigator.switch(DUEL_RESULT, (halves, winner, duel.resigned, rematch))


def start(context: "Context", terms: "Terms") -> None:
    match = Match(context.save, *terms)
    match.begin()
    Umpire(context, match).hand_over()


def resume(context: "Context") -> None:
    match = Match(context.save, 0, "white")
    match.restore()
    Umpire(context, match).hand_over()
