"""Direct play. Each gesture is made of what the buttons would do, so their rules hold for it."""

from ..buttons import CHECK, HISTORY, PLACE, RIGHT
from ..compat import TYPE_CHECKING
from ..features.menu.screen import Menu
from ..features.play.screen import PlayScreen
from ..shell.gestures import CLOCK_MASK
from .spots import making_row, on_glass, on_grid
from .survey import Survey

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..shell.context import Context
    from ..shell.displays import Displays
    from .listening import ListeningGlass

_DOUBLE_TAP_MS = 400


class Touch:
    def __init__(self, context: "Context", displays: "Displays", glass: "ListeningGlass") -> None:
        self._glass = glass
        self._navigator = context.navigator
        self._displays = displays
        self._tapped: "tuple[object, ...]" = ()
        self._tapped_at = 0
        self._twice = False
        self._on_a_row: "dict[str, Callable[..., None]]" = {
            "slot": self._slot,
            "colour": self._colour,
            "copy peg": self._copy_peg,
            "copy row": self._copy_row,
        }

    def obey(self, now: int, name: str, *values: "Any") -> None:
        """A tap at x and y on the grid or the glass, or an order that names what was tapped."""
        top = self._navigator.top
        self._displays.touch()
        order = (name,) + values
        if name == "tap grid":
            order = on_grid(top, Survey(top, self._displays.lights.grid), *values)
        elif name == "tap glass":
            order = on_glass(top, self._glass.writings, *values)
        self._twice = (
            order == self._tapped and (now - self._tapped_at) & CLOCK_MASK < _DOUBLE_TAP_MS
        )
        self._tapped, self._tapped_at = order, now
        name, values = order[0], order[1:]
        if name == "press":
            self._press(*values)
        elif name == "turn":
            top.turn(*values)
        elif name == "entry" and isinstance(top, Menu):
            self._entry(top, *values)
        elif name == "backspace":
            self._backspace()
        elif name in self._on_a_row and making_row(top):
            self._on_a_row[name](top, *values)

    def _press(self, button: int) -> None:
        if button == PLACE:
            self._navigator.top.grip()
        self._navigator.top.press(button)

    def _entry(self, menu: Menu, index: int) -> None:
        if index != menu.view.chosen:
            menu.turn(index - menu.view.chosen)
        if index == menu.view.chosen:
            self._press(PLACE)

    def _backspace(self) -> None:
        screen = making_row(self._navigator.top)
        if screen and not screen.view.browsing:
            self._remove(screen)
        else:
            self._press(HISTORY)

    def _remove(self, screen: PlayScreen) -> None:
        if screen.holds[PLACE]:
            screen.hold(PLACE)

    def _slot(self, screen: PlayScreen, slot: int) -> None:
        self._leave_history(screen)
        there = self._step(screen, lambda: screen.editor.cursor, slot)
        if there and self._twice and screen.editor.row[slot]:
            self._remove(screen)

    def _colour(self, screen: PlayScreen, colour: int) -> None:
        if not 1 <= colour <= screen.rules.colours:
            return
        self._leave_history(screen)
        screen.turn(colour - screen.editor.colour)
        if screen.editor.colour == colour and screen is self._navigator.top:
            self._press(PLACE)

    def _copy_peg(self, screen: PlayScreen, row: int, slot: int) -> None:
        was_browsing = screen.view.browsing
        if self._browse(screen, row) and self._step(screen, lambda: screen.view.picked, slot):
            self._press(PLACE)
        if not was_browsing:
            self._leave_history(screen)  # a gap is refused, and leaves it open

    def _copy_row(self, screen: PlayScreen, row: int) -> None:
        if self._browse(screen, row):
            self._press(CHECK)

    def _browse(self, screen: PlayScreen, row: int) -> bool:
        if not screen.view.browsing:
            self._press(HISTORY)
        if not screen.view.browsing:
            return False
        screen.turn(row - screen.board.focus)
        return screen.board.focus == row

    def _leave_history(self, screen: PlayScreen) -> None:
        if screen.view.browsing:
            self._press(HISTORY)

    def _step(self, screen: PlayScreen, position: "Callable[[], int]", goal: int) -> bool:
        """Press ▶ until it is there. A screen that does something else with ▶ gets one press."""
        for _ in range(screen.rules.pegs):
            before = position()
            if before == goal:
                return True
            self._press(RIGHT)
            if position() == before or screen is not self._navigator.top:
                break
        return False
