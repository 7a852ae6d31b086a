"""The icons of menus' entries, as pixels for the page to draw."""

from ..compat import TYPE_CHECKING
from ..rules import MAX_COLOURS
from ..ui.canvas import Canvas
from ..ui.catalogue import FIRST_MESSAGE, GRID_PICTURE, ICON

if TYPE_CHECKING:
    from ..ui.catalogue import Text

_SIDE = 32


class Icons:
    def __init__(self, options: bytearray) -> None:
        self._canvas = Canvas(options)
        self._drawn: "dict[int, dict[str, object] | None]" = {}

    def of(self, text: "Text") -> "dict[str, object] | None":
        """Its `pixels`, and the `colour` of the peg that its picture on the grid has most of, or 0.

        The pixels are hex: four bands of 32 columns, with the top pixel in the lowest bit.
        """
        message = text if isinstance(text, (int, bytes)) else text[0]
        if isinstance(message, bytes) or message < FIRST_MESSAGE:
            return None
        if message not in self._drawn:
            self._drawn[message] = self._draw(message)
        return self._drawn[message]

    def _draw(self, message: int) -> "dict[str, object] | None":
        canvas, inks = self._canvas, bytearray(64)
        canvas.clear()
        canvas.left(0, 0, message + ICON)
        pixels = b"".join([bytes(page[:_SIDE]) for page in canvas.pages[:4]])
        canvas.read(message + GRID_PICTURE, inks)
        pegs = [ink for ink in inks if 0 < ink <= MAX_COLOURS] or [0]
        return (
            {"pixels": pixels.hex(), "colour": max(pegs, key=pegs.count)} if any(pixels) else None
        )
