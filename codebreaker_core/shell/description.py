"""What a screen says of itself, for touch, keys, speech and the page. No board has this module.

A screen fills one in, in `describe`, with only what its player may see. The build leaves out every
method whose name starts with `describe`, and every statement that calls one.
"""

from .. import words
from ..buttons import PLACE
from ..compat import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from ..compat import Pegs
    from ..editor import RowEditor
    from ..notes import Notes
    from ..ui.board import Board
    from ..ui.catalogue import Text

    class Pressable(Protocol):
        holds: tuple[int, ...]

        def grip(self) -> None: ...
        def press(self, button: int) -> None: ...
        def hold(self, button: int) -> None: ...


class Action:
    """Something that can be done. A dial has a `value`, which `do` raises and `undo` lowers."""

    def __init__(self, name: "Text", do: "Callable[[], object]") -> None:
        self.name = name
        self.do = do
        self.value: "Text | None" = None
        self.undo: "Callable[[], object] | None" = None


class Shown:
    """A board, with the rows that have been played on it."""

    def __init__(self, board: "Board", name: "Text", code: "Pegs | None") -> None:
        self.board = board
        self.name = name
        self.code = code  # empty while it is covered, and None if the board has none
        self.code_name: "Text" = 0  # whose it is, if not that of the player whose rows these are
        self.unscored: "Pegs" = b""  # a row that has been played, and waits for its clue
        self.allowed = 0  # rows, if more may be played
        self.numbers: "Sequence[int]" = range(len(board.history))  # each row's place in its game


class Description:
    def __init__(self, screen: "Pressable", theme: int) -> None:
        self._screen = screen
        self.colour_names = words.COLOURS[theme]
        self.title: "Text" = 0
        self.lines: "list[tuple[Text, ...]]" = []
        self.urgent: "list[Text]" = []  # the lines that ask, or say what is wrong
        self.table: "list[tuple[Text, Text, int]]" = []  # a label, a value, and a bar of 0 to 10
        self.picture = 0  # a message whose icon stands for the screen
        self.boards: "list[Shown]" = []
        self.colours = 0  # in the palette
        self.colour = 0  # the knob's
        self.wanted = 0  # the colour that a lesson asks for
        self.editor: "RowEditor | None" = None  # the row being made
        self.private = False  # that row is for its maker's eyes alone
        self.picked = -1  # a peg of the row in focus, while history is open
        self.guess: "tuple[Pegs, int] | None" = None  # a row whose clue is being given
        self.notes: "Notes | None" = None
        self.noting = -1  # the slot whose notes are open, or EVERY_SLOT
        self.typing: "tuple[bytes, Pegs, int] | None" = None  # alphabet, text and cursor
        self.ids: "list[str]" = []  # of the actions, in order
        self.actions: "dict[str, Action]" = {}
        self.chosen = ""  # the action that PLACE would do
        self.orders: "dict[str, Callable[..., object]]" = {}

    def say(self, *texts: "Text") -> None:
        """One line. A text of 0 is left out, so a figure that may be 0 is given as bytes."""
        self.lines.append(texts)

    def warn(self, text: "Text") -> None:
        self.say(text)
        self.urgent.append(text)

    def show(self, board: "Board", code: "Pegs | None" = None, name: "Text" = 0) -> Shown:
        self.boards.append(Shown(board, name, code))
        return self.boards[-1]

    def offer(self, id: str, do: "Callable[[], object]", name: "Text" = 0) -> Action:
        """With no `name`, the id is one of those in `direct/words.py`."""
        if id not in self.ids:
            self.ids.append(id)
        self.actions[id] = Action(name, do)
        return self.actions[id]

    def offer_button(self, id: str, button: int, name: "Text" = 0) -> Action:
        return self.offer(id, lambda: self.press(button), name)

    def offer_hold(self, id: str, button: int, name: "Text" = 0) -> None:
        """If the screen has such a hold. With no `name`, it has the hold's."""
        screen = self._screen
        if screen.holds[button]:
            self.offer(id, lambda: screen.hold(button), name or screen.holds[button])

    def take(self, order: str, obey: "Callable[..., object]") -> None:
        """An order that has values. `direct/touch.py` lists them."""
        self.orders[order] = obey

    def hide(self, id: str) -> None:
        """It gets no button, since another action does the same, but its key still works."""
        self.ids = [other for other in self.ids if other != id]

    def withdraw(self, *names: str) -> None:
        """Actions and orders that a base class has offered."""
        for name in names:
            self.actions.pop(name, None)
            self.orders.pop(name, None)
            self.hide(name)

    def withdraw_all(self) -> None:
        """What was described so far is only there to be seen."""
        self.ids, self.actions, self.orders = [], {}, {}
        self.editor, self.colours, self.chosen = None, 0, ""

    def press(self, button: int) -> None:
        if button == PLACE:
            self._screen.grip()
        self._screen.press(button)
