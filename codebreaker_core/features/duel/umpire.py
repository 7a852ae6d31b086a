"""The course of a duel: codes, hand-overs, turns, clues and the end."""

from ...compat import TYPE_CHECKING
from ...duel import opponent
from ...match import SIDES, Match
from ...saves.options import HANDOVERS
from ...ui import sound
from ..registry import COACHED_TURN, CODE_EDITOR, COMPUTER_TURN, DUEL_RESULT
from . import words
from .half import both_clues
from .hand_over import HandOver
from .names import names_of
from .reveal import Reveal
from .shared_turn import SharedTurn, halves_of

if TYPE_CHECKING:
    from ...match import Packed, Terms
    from ...shell.context import Context
    from .half import Half


class Umpire:
    def __init__(self, context: "Context", match: "Match") -> None:
        self._context = context
        self._match = match
        self._names = names_of(context.save, match.rival)
        self._show = context.navigator.reset
        self._turns: "list[SharedTurn | None]" = [None, None]  # a new one is slow to make
        if match.strength and len(match.codes) < 2:
            # Drawn ahead of time, so that the first turn comes sooner.
            self._its_code = match.code_rules(opponent(match.first_side)).random_secret()

    def hand_over(self) -> None:
        """Between people, the next one says when they have the toy."""
        if self._match.strength:
            self._take_turn()
        else:
            self._show(HandOver(self._context, self._match, self._names, self._take_turn))

    def _take_turn(self) -> None:
        context, match = self._context, self._match
        side = match.to_act()
        if len(match.codes) == 2:
            halves, at = halves_of(match.duel), SIDES.index(side)
            if not match.strength:
                self._show_turn(halves, at)
            elif match.is_computer(side):
                half = halves[at]
                position = match.packed(), half.rules, half.history, half.marks
                context.navigator.switch(COMPUTER_TURN, position)
            else:
                context.navigator.switch(COACHED_TURN, (match.packed(), halves, at))
        elif match.is_computer(side):
            self._code_set(self._its_code)
        else:
            heading = words.CODE[SIDES.index(side)]
            context.visit(CODE_EDITOR, match.code_rules(side), heading, self._code_set)

    def _show_turn(self, halves: "list[Half]", side: int) -> None:
        if turn := self._turns[side]:
            turn.go_on(halves)
        else:
            turn = SharedTurn(self._context, halves, side, self.guessed, self.resigned)
            self._turns[side] = turn
        self._show(turn)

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

    def guessed(self, guess: bytes) -> None:
        context, match = self._context, self._match
        match.play(guess)
        round_over = match.duel.to_move == "white"
        context.sound.play(sound.REVEALED if round_over else sound.PLACED)
        if match.duel.result:
            self._show_end()
        elif not (match.strength or context.options.values[HANDOVERS]):
            halves = halves_of(match.duel)
            self._show_turn(halves, not round_over)
            if round_over:
                context.tell(both_clues(halves))
        elif round_over:
            label = words.GO_ON if match.strength else words.READY[0]
            self._show(Reveal(context, halves_of(match.duel), (label, self._next_round)))
        else:
            self.hand_over()

    def resigned(self) -> None:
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


def start(context: "Context", news: "Terms | tuple[Packed, bytes]") -> None:
    """With the terms of a new duel, or with a duel and its next guess. An empty guess resigns."""
    if len(news) == 2:
        match = Match(context.save, *news[0][0])
        match.unpack(news[0])
        umpire = Umpire(context, match)
        if news[1]:
            umpire.guessed(news[1])
        else:
            umpire.resigned()
    else:
        match = Match(context.save, *news)
        match.begin()
        Umpire(context, match).hand_over()


def resume(context: "Context") -> None:
    match = Match(context.save, 0, "white")
    match.restore()
    Umpire(context, match).hand_over()
