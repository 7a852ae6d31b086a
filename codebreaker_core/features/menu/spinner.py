"""A few characters, each chosen with the knob: initials, or the number of a game."""

from ...buttons import CHECK, HISTORY, LEFT, PLACE
from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...ui.cards import draw_spinner

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.glass import Glass
    from ...ui.grid import Grid


class Spinner(Screen):
    takes_double_press = True

    def __init__(
        self,
        context: "Context",
        wording: "tuple[int, int]",
        alphabet: bytes,
        length: int,
        done: "Callable[[bytes], None]",
    ) -> None:
        """`wording` is the title, and the picture on the grid."""
        self._context = context
        self._wording = wording
        self._alphabet = alphabet
        self._chosen = bytearray(alphabet[:1] * length)
        self._done = done
        self._cursor = 0
        self._gripped = alphabet[0]  # PLACE may have gone down on the screen before

    def turn(self, clicks: int) -> None:
        alphabet = self._alphabet
        for index in range(len(alphabet)):
            if alphabet[index] == self._chosen[self._cursor]:
                self._chosen[self._cursor] = alphabet[(index + clicks) % len(alphabet)]
                return

    def grip(self) -> None:
        self._gripped = self._chosen[self._cursor]

    def press(self, button: int) -> None:
        if button == PLACE:
            self._chosen[self._cursor] = self._gripped
        if button == HISTORY:
            self._context.navigator.pop()
        elif button == CHECK or button == PLACE and self._cursor + 1 == len(self._chosen):
            self._done(bytes(self._chosen))
        else:
            self._cursor = (self._cursor + (-1 if button == LEFT else 1)) % len(self._chosen)

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(self._wording[1])

    def draw_glass(self, glass: "Glass") -> None:
        draw_spinner(glass, self._wording[0], self._chosen, self._cursor)

    def describe(self, description: "Description") -> None:
        def type_in(letter: str) -> None:
            self._chosen[self._cursor] = ord(letter)
            self._cursor = min(self._cursor + 1, len(self._chosen) - 1)

        def rub_out() -> None:
            if self._chosen[self._cursor] == self._alphabet[0]:
                self._cursor = max(self._cursor - 1, 0)
            self._chosen[self._cursor] = self._alphabet[0]

        description.title = self._wording[0]
        description.typing = self._alphabet, self._chosen, self._cursor
        description.take("type", type_in)
        description.offer("clear", rub_out)
        description.offer_button("done", CHECK)
        description.offer_button("back", HISTORY)
