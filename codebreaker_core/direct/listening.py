"""A glass that remembers what is written on it, and where."""

from ..compat import TYPE_CHECKING
from ..ui.glass import Glass

if TYPE_CHECKING:
    from ..device import Oled
    from ..ui.catalogue import Text, Word


class Writing:
    """A message, picture or number with its values, on the line that starts at `page`."""

    def __init__(self, words: "tuple[Word, ...]", left: int, stop: int, page: int) -> None:
        self.word = words[0]
        self.words = words
        self.left = left
        self.stop = stop
        self.page = page
        self.inverted = False


class ListeningGlass(Glass):
    def __init__(self, oled: "Oled", options: bytearray) -> None:
        super().__init__(oled, options)
        self.writings: "list[Writing]" = []
        self.frames = 0
        self._spelt: "tuple[tuple[Word, ...], int]" = (), 0

    def clear(self, first: int = 0) -> None:
        super().clear(first)
        self.writings = [writing for writing in self.writings if writing.page < first]
        self.frames += not first

    def spell(self, text: "Text", first: "Word" = 0, second: "Word" = 0) -> int:
        width = super().spell(text, first, second)
        self._spelt = (
            (text, first, second) if isinstance(text, (int, bytes)) else tuple(text),
            width,
        )
        return width

    def put(self, left: int, page: int) -> None:
        super().put(left, page)
        words, width = self._spelt
        self.writings.append(Writing(words, left, left + width, page))

    def invert(self, start: int, stop: int, page: int) -> None:
        super().invert(start, stop, page)
        for writing in self.writings:
            if writing.page == page and start <= writing.left < stop:
                writing.inverted = True
