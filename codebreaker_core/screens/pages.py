"""Pages to leaf through."""

from .. import words
from ..buttons import HISTORY, LEFT
from ..compat import TYPE_CHECKING
from ..shell.screen import Screen
from ..ui.cards import draw_page, draw_table

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..shell.context import Context
    from ..ui.cards import Line
    from ..ui.catalogue import Text
    from ..ui.glass import Glass

    # A title, some prose or 0, and a table.
    Page = tuple[Text, Text, Sequence[Line]]


class Pages(Screen):
    def __init__(self, context: "Context", pages: "Sequence[Page]") -> None:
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

    def draw_glass(self, glass: "Glass") -> None:
        title, prose, table = self._pages[self.page]
        more = self.page + 1 < len(self._pages)
        draw_page(glass, title, prose, words.NEXT_PAGE if more else words.LAST_PAGE)
        draw_table(glass, table)
