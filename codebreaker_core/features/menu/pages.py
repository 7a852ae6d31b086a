"""Pages to leaf through."""

from ...buttons import HISTORY, LEFT, RIGHT
from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...ui.canvas import WIDTH
from ...ui.cards import TABLE_LINES, draw_more, draw_page

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.cards import Line
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

    # A title, some prose or 0, and a table.
    Page = tuple[Text, Text, Sequence[Line]]


def table_pages(title: "Text", table: "Sequence[Line]") -> "list[Page]":
    return [(title, 0, table[at : at + TABLE_LINES]) for at in range(0, len(table), TABLE_LINES)]


class Pages(Screen):
    def __init__(self, context: "Context", pages: "Sequence[Page]", picture: int = 0) -> None:
        self._picture = picture
        self._context = context
        self._pages = pages
        self.page = 0

    def turn(self, clicks: int) -> None:
        self.page = min(max(self.page + clicks, 0), len(self._pages) - 1)

    def press(self, button: int) -> None:
        if button == LEFT:
            self.turn(-1)
        elif button == HISTORY or self.page + 1 == len(self._pages):
            self._context.navigator.pop()
        else:
            self.turn(1)

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(self._picture)

    def draw_glass(self, glass: "Glass") -> None:
        title, prose, table = self._pages[self.page]
        glass.describe_spot(0, WIDTH, 0, 8, "press", RIGHT)
        draw_page(glass, title, prose, table)
        if self.page + 1 < len(self._pages):
            draw_more(glass)

    def describe(self, description: "Description") -> None:
        description.title, prose, table = self._pages[self.page]
        description.say(prose)
        description.table, description.picture = list(table), self._picture
        if self.page:
            description.offer_button("previous", LEFT)
        if self.page + 1 < len(self._pages):
            description.offer_button("next", RIGHT)
            description.chosen = "next"
        description.offer_button("back", HISTORY)
