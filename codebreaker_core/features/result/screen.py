"""The end of a solo game: won or lost, with the secret."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...saves import options
from ...saves.statistics import STREAK, Table
from ...solo import FIXED, FRIEND, HELPED, JUNIOR, NUMBERED, OTHER
from ...ui import sound
from ..ending.screen import Celebration
from ..ending.view import Party
from ..menu.screen import Ending
from ..registry import SOLO
from . import words
from .ladder import GOOD_WITHIN, next_level, note_progress
from .view import write_loss

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...solo import SoloGame
    from ...ui.board import Board
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry
    from ..solo.screen import SoloScreen

_LONG_AFTER_MS = const(60_000)


def _stars(game: "SoloGame") -> int:
    """Three for about as few rows as the computer takes."""
    over = game.rows_played - game.rules.pegs
    return 1 if game.flags & HELPED or over > GOOD_WITHIN else 2 if over > 1 else 3


def _praise(context: "Context", game: "SoloGame") -> "list[Text]":
    """What the statistics say of a win that they have just counted."""
    if game.flags & HELPED:
        return [words.WITH_HELP]
    level = OTHER if game.flags & (NUMBERED | FRIEND) else game.level
    table = Table(context.save, level, bool(game.flags & JUNIOR))
    if level != OTHER and sum(table.histogram()[: game.rows_played]) == 1:
        return [words.NEW_BEST]
    streak = table.count(STREAK)
    return [(words.STREAK, streak)] if 1 < streak < 100 else []  # there is room for two digits


class Loss(Ending):
    def __init__(
        self, context: "Context", game: "SoloGame", board: "Board", entries: "list[Entry]"
    ) -> None:
        super().__init__(context, 0, entries)
        self._board = board
        self._title = words.LOST if game.rows_played == game.rules.rows else words.GAVE_UP
        self._code = b"" if game.flags & FIXED else game.secret
        context.sound.play(sound.LOST)

    def draw_glass(self, glass: "Glass") -> None:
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


def start(context: "Context", screen: "SoloScreen", reviewed: bool) -> None:
    game, board = screen.game, screen.board
    entries = screen.offers()
    shown = game.won or not game.flags & FIXED
    if (
        context.options.values[options.REVIEW]
        and shown
        and game.history
        and not game.flags & JUNIOR
    ):
        entries.append((words.REVIEW, screen.review))
    entries.append((words.FINISH if context.config.kiosk else common.HOME, context.navigator.home))
    review = len(entries) - 2
    if not context.config.kiosk:
        note_progress(context.save, game)
    if game.won:
        lines: "list[Text]" = [words.WON, (common.ROWS, game.rows_played)]
        level = -1 if context.config.kiosk else next_level(context.save, game)
        if level < 0:
            lines += _praise(context, game)
        else:  # the last entry is one press of ◂ away
            name = common.LEVEL_NAMES[level]
            lines.append((words.TO_THE_LEFT, name))
            entries.append(((words.TRY, name), lambda: context.navigator.switch(SOLO, level)))
        party = Party(board, game.secret, _stars(game))
        party.advance(_LONG_AFTER_MS * reviewed)
        ending: Ending = Celebration(context, party, lines, entries)
    else:
        ending = Loss(context, game, board, entries)
    if reviewed:  # as it was left
        ending.view.chosen = review
        context.sound.play(b"")
    context.navigator.reset(ending)
