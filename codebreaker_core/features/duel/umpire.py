"""The course of a duel: codes, hand-overs, turns, clues and the end."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...match import RULES, SIDES, Match
from ...saves.options import HANDOVERS
from ...ui import sound
from ..menu.screen import Menu, call
from ..registry import CODE_EDITOR
from . import words
from .cards import ComputerTurn, DuelEnd, HandOver, Reveal
from .turn import DuelTurn

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry


class Umpire:
    def __init__(self, context: "Context", match: Match) -> None:
        self._context = context
        self._match = match
        self._show = context.navigator.reset
        if match.strength:
            context.coach.on_call = True
            self._draw_code()

    def _draw_code(self) -> None:
        """The computer's, ahead of time, so that the first turn comes sooner."""
        self._its_code = RULES.random_secret()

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
                self._show(ComputerTurn(context, match, self._guessed))
            else:
                self._show(DuelTurn(context, match, self._guessed, self._resigned))
        elif match.is_computer(side):
            self._code_set(self._its_code)
        else:
            context.visit(CODE_EDITOR, RULES, words.CODE[SIDES.index(side)], self._code_set)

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
            self._show(DuelEnd(context, match, self._rematch))
        elif not (match.strength or context.options.values[HANDOVERS]):
            self._take_turn()
            if round_over:
                white, black = [divmod(match.duel.clues(side)[-1], 16) for side in SIDES]
                context.tell((words.BOTH_CLUES,) + white + black)
        elif round_over:
            self._show(Reveal(context, match, self._next_round))
        else:
            self.hand_over()

    def _resigned(self) -> None:
        self._context.coach.cancel()
        self._match.resign()
        self._show(DuelEnd(self._context, self._match, self._rematch))

    def _rematch(self) -> None:
        self._match.rematch()
        self._draw_code()
        self.hand_over()


def start(context: "Context", two_players: int) -> None:
    def begin(strength: int, side: int = 0) -> None:
        match = Match(context.save, strength, SIDES[side])
        match.begin()
        Umpire(context, match).hand_over()

    def choose_side(strength: int) -> None:
        sides = [
            (words.SIDE_ENTRIES[at], call(lambda side: begin(strength, side), at)) for at in (0, 1)
        ]
        context.navigator.push(Menu(context, words.CHOOSE_SIDE, sides))

    if two_players:
        begin(0)
        return
    entries: "list[Entry]" = [(words.TWO_PLAYERS, call(begin, 0))]
    entries += [(name, call(choose_side, at + 1)) for at, name in enumerate(words.STRENGTHS)]
    entries.append((common.BACK, context.navigator.pop))
    context.navigator.push(Menu(context, words.TITLE, entries))


def resume(context: "Context") -> None:
    match = Match(context.save, 0, "white")
    match.restore()
    Umpire(context, match).hand_over()
