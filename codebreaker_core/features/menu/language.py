"""A menu that has the choice of language among its entries."""

from ...languages import CODES
from ...saves.options import LANGUAGE
from . import words
from .screen import Menu

# The option is 0 for the language of settings.toml, and otherwise a place in CODES, plus one.
_NAMES = [words.LANGUAGES + place for place in range(len(CODES))]
LANGUAGE_DIAL = words.LANGUAGE, (LANGUAGE, _NAMES)


class MenuWithLanguage(Menu):
    def change(self, index: int, value: int) -> None:
        if index == LANGUAGE:
            step = value - self.values[index]
            place = (self.context.language() + step) % len(CODES)
            value = 0 if place == self.context.config.language else place + 1
        super().change(index, value)

    def show_values(self) -> None:
        super().show_values()
        self.view.values[self.view.labels.index(words.LANGUAGE)] = _NAMES[self.context.language()]
