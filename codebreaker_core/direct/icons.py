"""The icons of menus' entries, as pixels for the page to draw."""

from ..compat import TYPE_CHECKING
from ..ui.canvas import Canvas
from ..ui.catalogue import FIRST_MESSAGE, ICON

if TYPE_CHECKING:
    from ..ui.catalogue import Text

_SIDE = 32


class Icons:
    def __init__(self, options: bytearray) -> None:
        self._canvas = Canvas(options)
        self._drawn: "dict[int, str]" = {}

    def of(self, text: "Text") -> str:
        """As hex: four bands of 32 columns, the top pixel in the lowest bit. Nothing, if none."""
        message = text if isinstance(text, (int, bytes)) else text[0]
        if isinstance(message, bytes) or message < FIRST_MESSAGE:
            return ""
        if message not in self._drawn:
            self._canvas.clear()
            self._canvas.left(0, 0, message + ICON)
            pixels = b"".join([bytes(page[:_SIDE]) for page in self._canvas.pages[:4]])
            self._drawn[message] = pixels.hex() if any(pixels) else ""
        return self._drawn[message]
