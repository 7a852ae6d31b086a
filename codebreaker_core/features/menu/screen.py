"""A list to choose from, with values that left and right change."""

from ... import words as common
from ...buttons import HISTORY, LEFT, PLACE, RIGHT
from ...compat import TYPE_CHECKING
from ...shell.screen import Screen
from ...ui.glass import TIP_MS
from . import words
from .view import HELP_MS, MenuView

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

    # A label, and what choosing it does. A dial has the index of its value and the values' names.
    Dial = tuple[int, Sequence[Text]]
    Entry = tuple[Text, Callable[[], None] | Dial]


def call(action: "Callable[[Any], None]", argument: object) -> "Callable[[], None]":
    return lambda: action(argument)


class Menu(Screen):
    """Dials turn the player's options, unless a menu has `values` of its own."""

    glass_ms = HELP_MS

    def __init__(
        self,
        context: "Context",
        title: "Text",
        entries: "Sequence[Entry]",
        note: "Text" = 0,
        icon: int = 0,
    ) -> None:
        """With a `note` it is a card, which may have an `icon`."""
        self.context = context
        self.values = context.options.values
        self.view = MenuView(title, [entry[0] for entry in entries], note, icon)
        self._actions = [entry[1] for entry in entries]
        self._gripped = 0
        self.takes_double_press = bool(title) and not note  # a card has to be read
        self.show_values()

    def back(self) -> None:
        self.context.navigator.pop()

    def turn(self, clicks: int) -> None:
        self.view.chosen = (self.view.chosen + clicks) % len(self._actions)
        self.chose()

    def chose(self) -> None:
        """Another entry is in view."""

    def grip(self) -> None:
        self._gripped = self.view.chosen

    def press(self, button: int) -> None:
        if button == HISTORY:
            self.back()
            return
        if button == PLACE:
            self.view.chosen = self._gripped
        action = self._actions[self.view.chosen]
        step = -1 if button == LEFT else 1
        if isinstance(action, tuple):
            index, names = action
            self.change(index, (self.values[index] + step) % len(names))
            self.show_values()
        elif button in (LEFT, RIGHT):
            Menu.turn(self, step)  # so that a toy with a miswired knob can use the set-up guide
        else:
            action()

    def change(self, index: int, value: int) -> None:
        self.values[index] = value
        self.context.apply_options()

    def show_values(self) -> None:
        for index, action in enumerate(self._actions):
            if isinstance(action, tuple):
                self.view.values[index] = action[1][self.values[action[0]] % len(action[1])]

    def draw_grid(self, grid: "Grid") -> None:
        self.view.draw_grid(grid)

    def draw_glass(self, glass: "Glass") -> None:
        self.view.draw_glass(glass)

    def describe(self, description: "Description") -> None:
        view = self.view
        view.describe(description)
        for place in range(len(view.labels)):
            self.describe_entry(description, view.index_at(place))
        description.chosen = "entry %d" % view.chosen
        self.describe_back(description)
        if common.RESUME in view.labels:
            description.hide("back")
        elif common.BACK in view.labels:  # it is the same button on every screen
            entry = "entry %d" % view.labels.index(common.BACK)
            description.offer("back", description.actions[entry].do)
            description.hide(entry)
            if description.chosen == entry:
                description.chosen = "back"

    def describe_entry(self, description: "Description", index: int) -> None:
        def press(button: int) -> None:
            Menu.turn(self, index - self.view.chosen)
            description.press(button)

        action = description.offer(
            "entry %d" % index, lambda: press(PLACE), self.view.labels[index]
        )
        if isinstance(self._actions[index], tuple):
            action.value, action.undo = self.view.values[index], lambda: press(LEFT)

    def describe_back(self, description: "Description") -> None:
        description.offer_button("back", HISTORY)


class Gate(Menu):
    """There is no way back from it."""

    def back(self) -> None:
        """A slip must not end a game, or answer a question."""

    def describe_back(self, description: "Description") -> None:
        """Only its entries lead on."""


class Ending(Menu):
    """Nothing lies under a finished game but the main menu."""

    glass_ms = TIP_MS

    def back(self) -> None:
        self.context.navigator.home()

    def describe_back(self, description: "Description") -> None:
        super().describe_back(description)
        description.hide("back")


def confirm(context: "Context", question: "Text", action: "Callable[[], None]") -> None:
    """Ask before something that cannot be undone. The first answer is No."""
    navigator = context.navigator

    def agree() -> None:
        navigator.pop()
        action()
        navigator.surprised = True  # or a double press would ask again

    navigator.push(Menu(context, question, ((words.NO, navigator.pop), (words.YES, agree))))
    navigator.surprised = True
