"""The choice of a level."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS, LEVELS, STARTER
from .screen import Menu, call

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.context import Context
    from ...shell.description import Description

ALL_LEVELS = (0, 1, 2, 3, 4, STARTER)


class LevelMenu(Menu):
    def __init__(
        self,
        context: "Context",
        choose: "Callable[[int], None]",
        levels: "Sequence[int]" = ALL_LEVELS,
    ) -> None:
        keys = [LEVEL_KEYS[level] for level in levels]
        shapes = [LEVELS[key].fields() if key else context.config.kiosk_rules for key in keys]
        self._titles = [(common.SHAPE, shape[0], shape[1]) for shape in shapes]
        entries = [(common.LEVEL_NAMES[level], call(choose, level)) for level in levels]
        super().__init__(context, self._titles[0], entries)

    def chose(self) -> None:
        self.view.title = self._titles[self.view.chosen]

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title = 0  # each entry has its own
        for index, shape in enumerate(self._titles):
            description.actions["entry %d" % index].value = shape
