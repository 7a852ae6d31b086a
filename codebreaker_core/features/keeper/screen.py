"""What a kiosk's visitors cannot reach."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.options import KIOSK_CHOICE
from ...saves.scores import Scores
from ..menu.levels import ALL_LEVELS, LevelMenu
from ..menu.screen import Menu, call, confirm
from ..registry import KEEPERS_MENU
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry


class OpenLevels(Menu):
    """The levels that visitors may choose, beside the one that settings.toml names."""

    def __init__(self, context: "Context") -> None:
        entries: "list[Entry]" = [
            (common.LEVEL_NAMES[level], (level, common.OFF_ON)) for level in ALL_LEVELS
        ]
        super().__init__(context, words.KEEPER, entries + [(common.BACK, self.back)])
        opened = context.options.values[KIOSK_CHOICE]
        self.values = bytearray(opened >> level & 1 for level in range(max(ALL_LEVELS) + 1))
        self.show_values()

    def change(self, index: int, value: int) -> None:
        self.values[index] = value
        self.context.options.values[KIOSK_CHOICE] ^= 1 << index

    def back(self) -> None:
        self.context.options.keep()
        super().back()


def _list_scores(context: "Context", level: int) -> None:
    scores = Scores(context.save, level)

    def ask(place: int) -> None:
        def delete() -> None:
            scores.delete(place)
            _list_scores(context, level)

        confirm(context, (words.DELETE, scores.entries[place][1:]), delete)

    entries: "list[Entry]" = [
        ((words.SCORE_ENTRY, entry[1:], entry[0]), call(ask, place))
        for place, entry in enumerate(scores.entries)
    ]
    entries.append((common.BACK, context.navigator.pop))
    context.navigator.replace(Menu(context, words.CHOOSE_SCORE, entries))


def start(context: "Context", _: int) -> None:
    navigator = context.navigator
    levels = LevelMenu(context, lambda level: _list_scores(context, level))
    entries: "list[Entry]" = [(mode.label, call(navigator.open, mode)) for mode in KEEPERS_MENU]
    entries += [(words.DELETE_SCORE, lambda: navigator.push(levels)), (common.BACK, navigator.pop)]
    entries.append((words.OPEN_LEVELS, lambda: navigator.push(OpenLevels(context))))
    navigator.push(Menu(context, words.KEEPER, entries))
