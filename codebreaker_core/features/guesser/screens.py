"""The toy guesses a code that the player only thinks of, or that is on a wooden board."""

from ... import words as common
from ...buttons import CHECK, HISTORY, LEFT
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS, Rules
from ...saves.house import HouseRules
from ...scoring import score
from ...shell.screen import Screen
from ...ui import sound
from ...ui.board import Board
from ..menu.levels import ALL_LEVELS
from ..menu.screen import Ending, Gate, Menu, call, confirm
from ..play.screen import repeat_rule
from ..registry import SUSPECTS
from . import words
from .clues import ClueDial, CluePicker, OwnCode, OwnRow
from .inquiry import Inquiry
from .view import draw_makings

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
        self._context.navigator.reset(Contradiction(self._context, self._inquiry, suspects))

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
        super().__init__(context, inquiry, index, guess, lambda: _think(context, inquiry))
        self.codes_left = codes

    def back(self) -> None:
        if self.inquiry.history:
            _check_clues(self.context, self.inquiry, ())
        else:
            _quit(self.context, self.inquiry)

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
                _think(context, inquiry)

        def own_row() -> None:
            navigator.reset(self)
            navigator.push(OwnRow(context, inquiry, made))

        if button == LEFT:
            own_row()
            return
        entries: "list[Entry]" = [(common.RESUME, navigator.pop), (words.OWN_ROW, own_row)]
        if inquiry.history:
            entries.append((words.FIX, self.back))
        entries.append((common.QUIT[0], lambda: _quit(context, inquiry)))
        navigator.push(Menu(context, common.PAUSED, entries))

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.offer_button(
            "back", HISTORY, words.FIX if self.inquiry.history else common.QUIT[0]
        )
        description.offer_hold("my row", LEFT)
        description.offer_hold("menu", CHECK)


class Contradiction(Gate):
    def __init__(self, context: "Context", inquiry: Inquiry, suspects: "Sequence[int]") -> None:
        entries = (
            (words.FIND_IT, lambda: _check_clues(context, inquiry, suspects)),
            (words.SEE_ALL, lambda: _check_clues(context, inquiry, ())),
            (common.HOME, lambda: _quit(context, inquiry)),
            (words.TELL_CODE, lambda: _ask_for_code(context, inquiry)),
        )
        note = words.ONE_WRONG if suspects else words.SEVERAL_WRONG
        super().__init__(context, words.NO_CODE, entries, note, words.PUZZLED)
        context.sound.play(sound.REFUSED)


class End(Ending):
    def __init__(self, context: "Context", inquiry: Inquiry, board: Board) -> None:
        inquiry.end()
        rows = inquiry.cracked_in()
        entries = (
            (common.AGAIN, lambda: _begin(context, inquiry.rules)),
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
        _check_clues(self.context, self._inquiry, ())

    def draw_grid(self, grid: "Grid") -> None:
        self._board.draw_rows(grid, 0)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.show(self._board)


class Choice(Menu):
    """The levels, and the house rules that were played last."""

    def __init__(self, context: "Context") -> None:
        labels = [common.LEVEL_NAMES[level] for level in ALL_LEVELS]
        shapes = [LEVELS[LEVEL_KEYS[level]] for level in ALL_LEVELS]
        fields = HouseRules(context.save).fields()
        if fields:
            labels.append(words.HOUSE_RULES)
            shapes.append(Rules(*fields))
        self._titles = [(common.SHAPE, rules.pegs, rules.colours) for rules in shapes]
        entries = [
            (label, call(lambda at: _begin(context, shapes[at]), index))
            for index, label in enumerate(labels)
        ]
        super().__init__(context, self._titles[0], entries)

    def chose(self) -> None:
        self.view.title = self._titles[self.view.chosen]


class Invitation(Menu):
    def __init__(self, context: "Context", rules: Rules) -> None:
        entries = ((words.READY, lambda: _think(context, Inquiry(context.save, rules))),)
        super().__init__(context, words.THINK, entries, repeat_rule(rules), words.THINKER)
        self._board = Board(context.config.grid, rules.pegs, [])
        self._colours = rules.colours

    def draw_grid(self, grid: "Grid") -> None:
        draw_makings(grid, self._board, self._colours)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.say((common.SHAPE, self._board.pegs, self._colours))


def _begin(context: "Context", rules: Rules) -> None:
    start(context, 0)
    context.navigator.push(Invitation(context, rules))


def _think(context: "Context", inquiry: Inquiry) -> None:
    context.navigator.reset(Thinking(context, inquiry))


def _check_clues(context: "Context", inquiry: Inquiry, suspects: "Sequence[int]") -> None:
    rows = suspects or list(range(len(inquiry.history)))
    navigator = context.navigator

    def all_right() -> None:
        navigator.pop()
        if suspects:  # one of them is wrong, and only the code can show which
            _ask_for_code(context, inquiry)

    navigator.push(CluePicker(context, inquiry, rows, lambda: _think(context, inquiry), all_right))


def _ask_for_code(context: "Context", inquiry: Inquiry) -> None:
    context.navigator.push(
        OwnCode(context, inquiry, lambda code: _name_slip(context, inquiry, code))
    )


def _name_slip(context: "Context", inquiry: Inquiry, code: bytes) -> None:
    """The first row whose clue the player's own code would not give."""
    rows = [at for at, (guess, clue) in enumerate(inquiry.history) if score(code, guess) != clue]
    if not rows:
        _think(context, inquiry)
        return
    guess = inquiry.history[rows[0]][0]
    clue = score(code, guess)

    def put_right() -> None:
        inquiry.answer(rows[0], guess, clue)
        _name_slip(context, inquiry, code)

    entries = ((words.PUT_RIGHT, put_right), (words.NOT_NOW, lambda: _think(context, inquiry)))
    note = (words.SHOULD_BE,) + divmod(clue, 16)
    context.navigator.reset(
        Gate(context, (words.WRONG_ROW, rows[0] + 1), entries, note, words.PUZZLED)
    )


def _quit(context: "Context", inquiry: Inquiry) -> None:
    def leave() -> None:
        inquiry.end()
        context.navigator.home()

    confirm(context, common.QUIT[1], leave)


def start(context: "Context", _: int) -> None:
    context.navigator.reset(Choice(context))


def resume(context: "Context") -> None:
    _think(context, Inquiry(context.save))
