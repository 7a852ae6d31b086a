"""What a kiosk's visitors cannot reach."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import LEVEL_KEYS
from ...saves.options import KIOSK_CHOICE
from ...saves.progress import Progress
from ...saves.scores import Scores
from ..lock import OPEN, RESET
from ..menu.levels import ALL_LEVELS, LevelMenu
from ..menu.screen import Menu, call, confirm
from ..registry import KEEPERS_CODE, KEEPERS_MENU, LOCK
from . import words
from .visitors import VisitorsMenu

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry


class OpenLevels(Menu):
    """The levels that visitors may choose, beside the kiosk's own, which is always on."""

    def __init__(self, context: "Context") -> None:
        entries: "list[Entry]" = [
            (common.LEVEL_NAMES[level], (level, common.OFF_ON)) for level in ALL_LEVELS
        ]
        super().__init__(context, words.KEEPER, entries + [(common.BACK, self.back)])
        self._own = LEVEL_KEYS.index(context.config.kiosk_level)
        opened = context.options.values[KIOSK_CHOICE] | 1 << self._own
        self.values = bytearray(opened >> level & 1 for level in range(max(ALL_LEVELS) + 1))
        self.show_values()

    def change(self, index: int, value: int) -> None:
        if index == self._own:
            self.context.refuse(words.OWN_LEVEL)
        else:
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


class KeepersMenu(Menu):
    def __init__(self, context: "Context") -> None:
        config, navigator = context.config, context.navigator
        levels = LevelMenu(context, lambda level: _list_scores(context, level))
        entries: "list[Entry]" = [(mode.label, call(navigator.open, mode)) for mode in KEEPERS_MENU]
        if config.kiosk:
            entries += [
                (words.DELETE_SCORE, lambda: navigator.push(levels)),
                (common.BACK, navigator.pop),
                (words.OPEN_LEVELS, lambda: navigator.push(OpenLevels(context))),
                (words.VISITORS, lambda: navigator.push(VisitorsMenu(context))),
            ]
        else:
            entries.append((common.BACK, navigator.pop))
        if context.workbench.relay:
            entries.append((words.OPEN[0], lambda: confirm(context, words.OPEN[1], self._open)))
        if config.has_lock or config.secret or not config.kiosk_seconds:
            entries.append((words.RESET[0], lambda: confirm(context, words.RESET[1], self._reset)))
        super().__init__(context, words.KEEPER, entries)

    def suspend(self) -> None:
        """The keeper has gone, and a player must not find it open."""
        self.context.navigator.leave()

    def _open(self) -> None:
        self.context.visit(LOCK, OPEN)
        self.context.tell(words.OPENED)

    def _reset(self) -> None:
        context = self.context
        context.visit(LOCK, RESET)
        if context.config.kiosk:
            context.navigator.home()  # which clears the game, and counts it
        else:
            Progress(context.save).end()
            context.navigator.leave()
        context.tell(words.WAS_RESET)


def start(context: "Context", _: int) -> None:
    def admit() -> None:
        context.navigator.reset(KeepersMenu(context))

    if context.config.kiosk:  # or a visitor's changes would be kept with the keeper's
        context.options.restore()
        context.apply_options()
    if context.config.keeper_code:
        context.visit(KEEPERS_CODE, admit)
    else:
        admit()
