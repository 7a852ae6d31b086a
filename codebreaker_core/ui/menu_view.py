"""A list with one entry chosen, under a title and some notes."""

from .. import words
from ..compat import TYPE_CHECKING
from .glass import COLUMNS, HELP

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .catalogue import Text
    from .glass import Glass


class MenuView:
    """A note of 0 is a gap."""

    def __init__(self, title: "Text", labels: "list[Text]", notes: "Sequence[Text]") -> None:
        self.title = title
        self.labels = labels
        self.values: "list[Text]" = [0] * len(labels)  # of the entries that are dials
        self.notes = notes
        self.chosen = self._top = 0

    def choose(self, index: int) -> None:
        self.chosen = index % len(self.labels)
        room = HELP - 1 - len(self.notes)
        self._top = max(min(self._top, self.chosen), self.chosen - room + 1)

    def draw_glass(self, glass: "Glass", footnote: "Text" = 0) -> None:
        glass.title(self.title)
        line = 1
        for note in self.notes:
            if note:
                glass.line(line, note)
            line += 1
        stop = min(self._top + HELP - line, len(self.labels))
        if self._top:
            glass.put(0, 0, b"^")
        if stop < len(self.labels):
            glass.put(0, COLUMNS - 1, b"\3")
        for index in range(self._top, stop):
            glass.put(line, 1, self.labels[index])
            if self.values[index]:
                glass.right(line, COLUMNS, self.values[index])
            if index == self.chosen:
                glass.put(line, 0, b"}")
            line += 1
        if footnote:
            glass.line(HELP - 1, footnote)
        glass.line(HELP, words.DIAL_HELP if self.values[self.chosen] else words.MENU_HELP)
