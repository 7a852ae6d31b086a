"""The screen of a player who can do nothing until the other has moved."""

from ...compat import TYPE_CHECKING
from ..menu.screen import Gate

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid
    from ..menu.screen import Entry


class Waiting(Gate):
    """The cable's `trouble`, if it has any, takes the place of the note."""

    pressed = False  # if so, the next press may come just as the wait ends

    def __init__(
        self, context: "Context", title: int, note: int, entries: "Sequence[Entry]"
    ) -> None:
        super().__init__(context, title, entries)
        self.takes_double_press = False
        self._note = note
        self.trouble = 0
        self._picture = title

    def press(self, button: int) -> None:
        self.pressed = True
        super().press(button)

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(self._picture)

    def draw_glass(self, glass: "Glass") -> None:
        glass.centre(0, self.view.title)
        if self.trouble or self._note:
            glass.paragraph(0, 2, self.trouble or self._note)
        self.view.draw_button(glass)

    def describe(self, description: "Description") -> None:
        super().describe(description)
        description.say(self.trouble or self._note)
