"""The toy guesses a code that the player only thinks of, or that is on a wooden board."""

from ... import words as common
from ...buttons import CHECK, HISTORY, LEFT
from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...ui import sound
from ...ui.board import SHORT_LIST, Board
from ...ui.short_list import list_in_a_pause
from ..menu.screen import Ending, Menu, confirm
from ..registry import CORRECTIONS, GUESSER_SETUP, PUT_DOWN, SUSPECTS
from . import OWN_ROW, words
from .clues import ClueDial
from .inquiry import Inquiry

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry


class Thinking(Screen):
    """It finds the next guess, or else the clues that may be wrong, and shows what follows."""

    def __init__(self, context: "Context", inquiry: Inquiry) -> None:
        self._context = context
        self._inquiry = inquiry
        self._board = Board(context.config.grid, inquiry.rules.pegs, inquiry.history)
        context.coach.ask(inquiry.rules, inquiry.history, True)

    def thought(self) -> None:
        context, inquiry = self._context, self._inquiry
        if context.coach.busy:
            return
        search, rules = context.coach.search, inquiry.rules
        if not search.remaining:
            context.visit(SUSPECTS, rules, inquiry.history, self._contradicted)
        elif inquiry.cracked_in() or len(inquiry.history) == rules.rows:
            context.navigator.reset(End(context, inquiry, self._board))
        else:
            row = inquiry.own_row or bytes(search.guess[: rules.pegs])
            context.navigator.reset(Guess(context, inquiry, row, search.remaining))
            context.sound.play(sound.PLACED)

    def _contradicted(self, suspects: "Sequence[int]") -> None:
        self._context.visit(CORRECTIONS, self._inquiry, suspects)

    def draw_grid(self, grid: "Grid") -> None:
        self._board.draw_rows(grid, 0)

    def draw_glass(self, glass: "Glass") -> None:
        glass.show_notice(common.THINKING)

    def describe(self, description: "Description") -> None:
        description.say(common.THINKING)
        description.show(self._board)


class Guess(ClueDial):
    holds = words.HOLDS
    tips = words.TIPS

    def __init__(self, context: "Context", inquiry: Inquiry, guess: bytes, codes: int) -> None:
        index = len(inquiry.history)
        super().__init__(context, inquiry, index, guess, lambda: think(context, inquiry))
        self.codes_left = codes

    def back(self) -> None:
        if self.inquiry.history:
            self.context.visit(CORRECTIONS, self.inquiry)
        else:
            ask_to_quit(self.context, self.inquiry)

    def hold(self, button: int) -> None:
        context, inquiry = self.context, self.inquiry
        navigator = context.navigator

        def made(row: bytes) -> None:
            """With no row, it is the toy's guess again."""
            if row == inquiry.own_row:
                navigator.reset(self)
                return
            inquiry.keep_own_row(row)
            if row:
                navigator.reset(Guess(context, inquiry, row, self.codes_left))
            else:
                think(context, inquiry)

        def own_row() -> None:
            navigator.reset(self)
            context.visit(OWN_ROW, inquiry, made)

        def fix() -> None:
            navigator.pop()
            self.back()

        if button == LEFT:
            own_row()
            return
        entries: "list[Entry]" = [(common.RESUME, navigator.pop), (words.OWN_ROW, own_row)]
        if inquiry.history:
            entries.append((words.FIX, fix))
        entries.append((common.QUIT[0], lambda: ask_to_quit(context, inquiry)))
        entries.append((common.LATER, lambda: context.visit(PUT_DOWN)))
        navigator.push(Menu(context, common.PAUSED, entries))

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.offer_button(
            "back", HISTORY, words.FIX if self.inquiry.history else common.QUIT[0]
        )
        description.offer_hold("my row", LEFT)
        description.offer_hold("menu", CHECK)


class End(Ending):
    def __init__(self, context: "Context", inquiry: Inquiry, board: Board) -> None:
        inquiry.end()
        rows = inquiry.cracked_in()
        entries = (
            (common.AGAIN, lambda: context.visit(GUESSER_SETUP, inquiry.rules)),
            (common.HOME, context.navigator.home),
            (words.FIX_AFTER_ALL, self.back),
        )
        title: "Text" = (words.CRACKED, rows) if rows else words.BEATEN
        super().__init__(context, title, entries, words.ANOTHER, words.THINKER)
        self._board = board
        self._inquiry = inquiry
        context.sound.play(sound.WON if rows else sound.LOST)

    def back(self) -> None:
        """One click the wrong way dials a win."""
        self.context.visit(CORRECTIONS, self._inquiry)

    def draw_grid(self, grid: "Grid") -> None:
        self._board.draw_rows(grid, 0, most=SHORT_LIST)

    def draw_glass(self, glass: "Glass") -> None:
        if list_in_a_pause(glass, self._board, self.view.title):
            self.view.draw_button(glass)
        else:
            super().draw_glass(glass)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.show(self._board)


def think(context: "Context", inquiry: Inquiry) -> None:
    context.navigator.reset(Thinking(context, inquiry))


def ask_to_quit(context: "Context", inquiry: Inquiry) -> None:
    def leave() -> None:
        inquiry.end()
        context.navigator.home()

    confirm(context, common.QUIT[1], leave)


def start(context: "Context", _: int) -> None:
    context.visit(GUESSER_SETUP)


def resume(context: "Context") -> None:
    think(context, Inquiry(context.save))
