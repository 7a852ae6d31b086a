"""A solo game under rules of the player's own."""

from ... import words as common
from ...compat import TYPE_CHECKING, const
from ...rules import MAX_COLOURS, MAX_PEGS, MAX_ROWS, Rules
from ...saves.house import HouseRules
from ..menu.screen import Menu
from ..solo.screen import new_game, play_new
from . import words
from .view import draw_shape

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...ui.grid import Grid
    from ..menu.screen import Entry

# In the order of the arguments of Rules. A dial's value counts from its lowest.
_PEGS = const(0)
_COLOURS = const(1)
_REPEATS = const(3)
_LOWEST = (3, 2, 1, 1)
_HIGHEST = (MAX_PEGS, MAX_COLOURS, MAX_ROWS, MAX_PEGS)


class HouseMenu(Menu):
    def __init__(self, context: "Context") -> None:
        entries: "list[Entry]" = [
            (label, (field, range(_LOWEST[field], _HIGHEST[field] + 1)))
            for field, label in enumerate(words.HOUSE_DIALS)
        ]
        entries += [(words.START, self._play), (common.BACK, self.back)]
        super().__init__(context, words.HOUSE, entries)
        fields = HouseRules(context.save).fields() or (4, 6, 12, 2)
        self.values = bytearray(
            min(fields[field], _HIGHEST[field]) - _LOWEST[field] for field in range(4)
        )
        self.show_values()

    def change(self, index: int, value: int) -> None:
        """The repeat limit follows the others, so that some secret always fits."""
        self.values[index] = value
        pegs, colours = self._get(_PEGS), self._get(_COLOURS)
        repeats = self._get(_REPEATS)
        if repeats > pegs:
            repeats = 1 if index == _REPEATS and repeats == pegs + 1 else pegs
        if colours * repeats < pegs:
            repeats = (pegs + colours - 1) // colours
            self.context.tell(words.REPEATS_NEEDED)
        self.values[_REPEATS] = repeats - _LOWEST[_REPEATS]

    def draw_grid(self, grid: "Grid") -> None:
        if self.view.chosen <= _COLOURS:
            draw_shape(grid, self._get(_PEGS), self._get(_COLOURS), self.view.chosen == _PEGS)
        else:
            super().draw_grid(grid)

    def _get(self, field: int) -> int:
        return self.values[field] + _LOWEST[field]

    def _play(self) -> None:
        context, rules = self.context, Rules(*[self._get(field) for field in range(4)])
        HouseRules(context.save).note(rules)
        play_new(context, new_game(context, rules.fields()))


def start(context: "Context", _: int) -> None:
    context.navigator.push(HouseMenu(context))
