"""Obeys taps and typed keys, as far as the screen's description offers them.

tap grid, tap glass  x, y      the order of the spot that is there, if there is one
act, lower           id        do an action, or turn its dial back
slot                 slot      move the cursor there
colour               colour    place it, or in the notes give it its next mark
copy row             row       from the first board into the row being made
copy peg             row, slot
type                 letter    a capital or a digit. A digit also places a colour, or starts a kiosk
backspace                      the action "clear", or else "back"
press, turn          button or clicks, from a spot that pictures a control
"""

from ..compat import TYPE_CHECKING
from ..saves.options import THEME
from ..shell.description import Description
from .spots import SpottedGrid, order_at

if TYPE_CHECKING:
    from typing import Any

    from ..shell.context import Context
    from ..shell.displays import Displays
    from ..shell.gestures import Gestures
    from .spots import Order, Spot, SpottedGlass

# The guard against a double press takes all taps for one button, since the second may land on a
# new action. These orders are typed, or only edit a row, and each counts as a button of its own.
_TAP = 100
_BUTTONS = {"backspace": 101, "type": 102, "colour": 103, "slot": 104}


def described(context: "Context") -> Description:
    screen = context.navigator.top
    description = Description(screen, context.options.values[THEME])
    screen.describe(description)
    return description


class Touch:
    def __init__(
        self, context: "Context", displays: "Displays", gestures: "Gestures", glass: "SpottedGlass"
    ) -> None:
        self._context = context
        self._displays = displays
        self._gestures = gestures
        self._glass = glass
        self._last: "Order" = ()

    def grid_spots(self) -> "list[Spot]":
        grid = SpottedGrid(self._displays.lights.grid)
        self._context.navigator.top.draw_grid(grid)
        return grid.spots

    def obey(self, now: int, name: str, *values: "Any") -> None:
        order = (name,) + values
        if name == "tap grid":
            order = order_at(self.grid_spots(), *values)
        elif name == "tap glass":
            order = order_at(self._glass.spots, *values)
        button = _BUTTONS.get(order[0], _TAP) if order else _TAP
        twice = order == self._last and self._gestures.is_double(button, now)
        if self._gestures.admits(button, now, now):
            self._displays.touch()
            self._last = order
            if order:
                self._carry_out(described(self._context), twice, *order)

    def _carry_out(self, description: Description, twice: bool, name: str, *values: "Any") -> None:
        actions, editor = description.actions, description.editor
        if name == "backspace":
            name, values = "act", ("clear" if "clear" in actions else "back",)
        elif name == "slot" and twice and editor and editor.row[editor.cursor]:
            name, values = "act", ("clear",)
        elif name == "type" and self._context.navigator.top.unattended:
            name, values = "act", ("start",)
        elif name == "type" and name not in description.orders:
            name, values = "colour", (("0123456789A".find(values[0]) or 10),)
        if name in ("act", "lower") and values[0] in actions:
            do = actions[values[0]].do if name == "act" else actions[values[0]].undo
            if do:
                do()
        elif name == "press":
            description.press(*values)
        elif name == "turn":
            self._context.navigator.top.turn(*values)
        elif name in description.orders and _is_there(description, name, values):
            description.orders[name](*values)


def _is_there(description: Description, name: str, values: "Order") -> bool:
    """Whether the screen has that colour, slot or row. A tap may have been meant for the last."""
    if name == "colour":
        return bool(1 <= values[0] <= description.colours)
    if name == "type":
        return bool(description.typing and values[0] in list(description.typing[0].decode()))
    board = description.boards[0].board
    limits = (board.pegs,) if name == "slot" else (len(board.history), board.pegs)
    return all(0 <= value < limit for value, limit in zip(values, limits))
