"""The screens on which the set-up guide asks its questions."""

from ...compat import TYPE_CHECKING
from ...languages import CODES
from ...saves.options import LANGUAGE
from ..menu import words as menu_words
from ..menu.screen import Menu, call
from . import words
from .view import RED, draw_side_bars, light_in_chain

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from ...shell.context import Context
    from ...shell.description import Description
    from ...ui.catalogue import Text
    from ...ui.glass import Glass
    from ...ui.grid import Grid

    class Asker(Protocol):
        context: Context

        def give_up(self) -> None: ...


class Question(Menu):
    """Lights LEDs by their place in the chain. It takes the place of the question before."""

    ink = RED

    def __init__(
        self,
        asker: "Asker",
        wording: "tuple[Text, Sequence[int]]",
        answered: "Callable[[int], None]",
        lit: "Sequence[int]" = (),
        note: "Text" = 0,
    ) -> None:
        entries = [(label, call(answered, index)) for index, label in enumerate(wording[1])]
        super().__init__(asker.context, wording[0], entries, note)
        self.takes_double_press = False
        self._asker = asker
        self._lit = lit
        self.context.navigator.replace(self)

    def back(self) -> None:
        self._asker.give_up()
        super().back()

    def suspend(self) -> None:
        self.back()

    def draw_grid(self, grid: "Grid") -> None:
        light_in_chain(grid, self._lit, self.ink)


class KnobQuestion(Question):
    """The knob is only counted, since it may still be wrong."""

    steps = 0

    def turn(self, clicks: int) -> None:
        self.steps += clicks


class OledQuestion(Question):
    def draw_glass(self, glass: "Glass") -> None:
        super().draw_glass(glass)
        draw_side_bars(glass)


class Finished(Menu):
    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.LETTER_F)


class LanguageQuestion(Menu):
    """It speaks the language that is in view."""

    def __init__(self, context: "Context", answered: "Callable[[], None]") -> None:
        entries = [(menu_words.LANGUAGES + place, self._keep) for place in range(len(CODES))]
        super().__init__(context, menu_words.LANGUAGE, entries, words.CHOOSE_LANGUAGE)
        self._answered = answered
        self._before = self.values[LANGUAGE]
        self.view.chosen = context.language()

    def chose(self) -> None:
        place = self.view.chosen
        self.change(LANGUAGE, 0 if place == self.context.config.language else place + 1)

    def back(self) -> None:
        self.change(LANGUAGE, self._before)
        self._answered()

    def describe_entry(self, description: "Description", index: int) -> None:
        super().describe_entry(description, index)
        description.actions["entry %d" % index].name = CODES[index].encode()  # its name is drawn

    def draw_grid(self, grid: "Grid") -> None:
        grid.picture(words.GLOBE)

    def _keep(self) -> None:
        self.chose()  # a pushed knob may have slipped
        self.context.options.keep()
        self._answered()
