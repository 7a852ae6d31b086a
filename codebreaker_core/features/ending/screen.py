"""The end of anything that was won."""

from ...compat import TYPE_CHECKING
from ..menu.screen import Ending

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry
    from .view import Party


class Celebration(Ending):
    def __init__(
        self,
        context: "Context",
        party: "Party",
        lines: "Sequence[Text]",
        entries: "Sequence[Entry]",
    ) -> None:
        super().__init__(context, 0, entries)
        self._party = party
        self._lines = lines
        context.sound.play(party.tune)

    def tick(self, elapsed: int, idle: int) -> None:
        if self._party.advance(elapsed):
            self.context.redraw()

    def draw_grid(self, grid: "Grid") -> None:
        self._party.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self._party.draw_glass(glass, self._lines)
        self.view.draw_button(glass)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.title = self._lines[0]
        for line in self._lines[1:]:
            description.say(line)
        self._party.describe(description)
