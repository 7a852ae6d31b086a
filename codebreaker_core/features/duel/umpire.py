"""The course of a duel: codes, hand-overs, turns, clues and the end."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...computer import Computer
from ...duel import opponent
from ...match import SIDES
from ...saves.options import HANDOVERS
from ...ui import sound
from ..menu.screen import confirm
from ..registry import CODE_EDITOR
from . import words
from .cards import ComputerTurn, DuelEnd, HandOver, Reveal, both_clues, verdict
from .half import halves_of
from .turn import SharedTurn

if TYPE_CHECKING:
    from ...match import Match
    from ...shell.context import Context
    from .half import Half


class Umpire:
    def __init__(self, context: "Context", match: "Match") -> None:
        self._context = context
        self._match = match
        self._show = context.navigator.reset
        if match.strength:
            context.coach.on_call = True
            self._draw_code()

    def _draw_code(self) -> None:
        """The computer's, ahead of time, so that the first turn comes sooner."""
        match = self._match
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
                self._let_computer_guess(halves_of(match.duel)[SIDES.index(side)])
            else:
                self._show(SharedTurn(context, match, self._guessed, self._resigned))
        elif match.is_computer(side):
            self._code_set(self._its_code)
        else:
            heading = words.CODE[SIDES.index(side)]
            context.visit(CODE_EDITOR, match.code_rules(side), heading, self._code_set)

    def _let_computer_guess(self, half: "Half") -> None:
        computer = Computer(half.rules, self._match.strength, self._match.seed)
        if half.marks is None:
            self._show(ComputerTurn(self._context, computer, half, self._guessed))
        else:
            rows = [(row[0], marks) for row, marks in zip(half.history, half.marks)]
            self._guessed(computer.junior_guess(rows))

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
        result = self._match.duel.result or ""
        lost = result == "draw" or self._match.is_computer(result)
        self._context.sound.play(sound.LOST if lost else sound.WON)
        self._show_result()

    def _show_result(self) -> None:
        context, match = self._context, self._match
        duel, result = match.duel, match.duel.result or ""
        halves = halves_of(duel)
        lines = (
            verdict(halves, -1 if result == "draw" else SIDES.index(result)),
            [words.SCORE_WITH_COMPUTER if match.strength else words.SCORE] + match.wins,
            words.RESIGNED[SIDES.index(duel.to_move)] if duel.resigned else both_clues(halves),
        )
        entries = [
            (words.REMATCH, self._rematch),
            (common.HOME, context.navigator.home),
            (words.NEW_SCORE, lambda: confirm(context, words.FORGET_SCORE, self._forget_score)),
        ]
        self._show(DuelEnd(context, halves, lines, entries))

    def _forget_score(self) -> None:
        self._match.forget_wins()
        self._show_result()

    def _rematch(self) -> None:
        self._match.rematch()
        self._draw_code()
        self.hand_over()
