"""The player chooses a level, and thinks of a code."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS, Rules
from ...saves.house import HouseRules
from ...ui.board import Board
from ...ui.clues import repeat_rule
from ..guesser.inquiry import Inquiry
from ..guesser.screens import think
from ..menu.levels import ALL_LEVELS
from ..menu.screen import Menu, call
from . import GUESSER_SETUP, words
from .view import draw_makings

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.grid import Grid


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
            (label, call(lambda at: context.navigator.push(Invitation(context, shapes[at])), index))
            for index, label in enumerate(labels)
        ]
        super().__init__(context, self._titles[0], entries)

    def chose(self) -> None:
        self.view.title = self._titles[self.view.chosen]


class Invitation(Menu):
    def __init__(self, context: "Context", rules: Rules) -> None:
        entries = ((words.READY, lambda: think(context, Inquiry(context.save, rules))),)
        super().__init__(context, words.THINK, entries, repeat_rule(rules), words.THINKER)
        self._board = Board(context.config.grid, rules.pegs, [])
        self._colours = rules.colours

    def draw_grid(self, grid: "Grid") -> None:
        draw_makings(grid, self._board, self._colours)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.say((common.SHAPE, self._board.pegs, self._colours))


def start(context: "Context", rules: "Rules | None" = None) -> None:
    """Given the `rules` of the last game, it goes straight on to the invitation."""
    context.navigator.reset(Choice(context))
    if rules:
        context.navigator.visited(GUESSER_SETUP)  # it stays open when the invitation is left
        context.navigator.push(Invitation(context, rules))
