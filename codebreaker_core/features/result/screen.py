"""The end of a solo game: won or lost, with the secret."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...junior import junior_marks
from ...saves.progress import FRIEND, HELPED, JUNIOR, NUMBERED
from ...saves.statistics import OTHER, STREAK, Table
from ...ui import sound
from ...ui.board import Board
from ...ui.short_list import list_in_a_pause
from ..ending.screen import Celebration
from ..ending.view import Party
from ..menu.screen import Ending
from ..registry import SOLO
from . import words
from .finished import Finished
from .ladder import GOOD_WITHIN, next_level, note_progress
from .offers import offers, shows_code
from .view import write_loss

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solo import Outcome
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry

_LONG_AFTER_MS = const(60_000)


def _stars(game: Finished) -> int:
    """Three for about as few rows as the computer takes."""
    over = game.rows_played - game.rules.pegs
    return 1 if game.flags & HELPED or over > GOOD_WITHIN else 2 if over > 1 else 3


def _praise(context: "Context", game: Finished) -> "list[Text]":
    """What the statistics say of a win that they have just counted."""
    if game.flags & HELPED:
        return [words.WITH_HELP]
    level = OTHER if game.flags & (NUMBERED | FRIEND) else game.level
    table = Table(context.save, level, bool(game.flags & JUNIOR))
    if level != OTHER and sum(table.histogram()[: game.rows_played]) == 1:
        return [words.NEW_BEST]
    streak = table.count(STREAK)
    return [(words.STREAK, streak)] if 1 < streak < 100 else []  # there is room for two digits


def _board_of(context: "Context", game: Finished) -> Board:
    board = Board(context.config.grid, game.rules.pegs, game.history)
    if game.flags & JUNIOR:
        board.mark_each_peg([junior_marks(game.secret, row) for row, _ in game.history])
    return board


class Win(Celebration):
    def __init__(
        self, context: "Context", game: Finished, entries: "list[Entry]", reviewed: bool
    ) -> None:
        self.game = game
        lines: "list[Text]" = [words.WON, (common.ROWS, game.rows_played)]
        level = -1 if context.config.kiosk else next_level(context.save, game)
        if level < 0:
            lines += _praise(context, game)
        else:  # the last entry is one press of ◂ away
            name = common.LEVEL_NAMES[level]
            lines.append((words.TO_THE_LEFT, name))
            entries = entries + [((words.TRY, name), lambda: context.navigator.switch(SOLO, level))]
        party = Party(_board_of(context, game), game.secret, _stars(game))
        party.advance(_LONG_AFTER_MS * reviewed)
        super().__init__(context, party, lines, entries)


class Loss(Ending):
    def __init__(self, context: "Context", game: Finished, entries: "list[Entry]") -> None:
        super().__init__(context, 0, entries)
        self.game = game
        self._board = _board_of(context, game)
        self._title = words.LOST if game.rows_played == game.rules.rows else words.GAVE_UP
        self._code = game.secret if shows_code(game) else b""
        context.sound.play(sound.LOST)

    def draw_glass(self, glass: "Glass") -> None:
        if not list_in_a_pause(glass, self._board, self._title):
            note = words.CODE_WAS if self._code else words.CODE_HIDDEN
            write_loss(glass, self._board, self._title, note, self._code)
        self.view.draw_button(glass)

    def draw_grid(self, grid: "Grid") -> None:
        self._board.draw_under(grid, self._code)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title = self._title
        description.say(words.CODE_WAS if self._code else words.CODE_HIDDEN)
        description.show(self._board, self._code)


def start(context: "Context", argument: "tuple[Outcome, bool]") -> None:
    """The second value says that the player is coming back from the game's review."""
    game, reviewed = Finished(argument[0]), argument[1]
    if not context.config.kiosk:
        note_progress(context.save, game)
    entries = offers(context, game, lambda: start(context, (game.outcome(), False)))
    ending = Win(context, game, entries, reviewed) if game.won else Loss(context, game, entries)
    if reviewed:  # as it was left
        ending.view.chosen = len(entries) - 2
        context.sound.play(b"")
    context.navigator.reset(ending)
