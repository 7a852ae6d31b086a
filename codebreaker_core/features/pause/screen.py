"""The menu that holding CHECK opens during a game."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.options import BRIGHTNESS, ROW_LABELS, SOUND, THEME
from ...saves.progress import Progress
from ..menu.screen import Menu, confirm
from ..registry import PUT_DOWN
from . import words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ...shell.context import Context
    from ..menu.screen import Entry

    class Pausable(Protocol):
        coached: bool
        leaving: tuple[int, int]

        def undo(self) -> None: ...
        def hint(self) -> None: ...
        def leave(self) -> None: ...
        def extras(self) -> list[tuple[int, Callable[[], None]]]: ...


class PauseMenu(Menu):
    def __init__(self, context: "Context", game: "Pausable") -> None:
        kiosk = context.config.kiosk
        label, question = game.leaving
        entries: "list[Entry]" = [(common.RESUME, self.back), (words.UNDO, self._then(game.undo))]
        if game.coached:
            entries.append((common.ASK_HINT, self._then(game.hint)))
        if not kiosk or context.options.saved(SOUND):  # a keeper's silence is kept
            entries.append((common.SOUND, (SOUND, common.OFF_ON)))
        entries.append((common.THEME, (THEME, common.THEMES)))
        if not kiosk:
            entries.append((common.BRIGHTNESS, (BRIGHTNESS, common.STEPS)))
        entries.append((label, lambda: confirm(context, question, self._then(game.leave))))
        entries.append((common.ROW_LABELS, (ROW_LABELS, common.OFF_ON)))
        for label, action in game.extras():
            entries.append((label, self._then(action)))
        if Progress(context.save).kind() and not kiosk:
            entries.append((common.LATER, lambda: context.visit(PUT_DOWN)))
        super().__init__(context, common.PAUSED, entries)

    def back(self) -> None:
        if not self.context.config.kiosk:  # there, a change lasts for the visit
            self.context.options.keep()
        super().back()

    def _then(self, action: "Callable[[], None]") -> "Callable[[], None]":
        def resume() -> None:
            self.back()
            action()

        return resume


def start(context: "Context", game: "Pausable") -> None:
    context.navigator.push(PauseMenu(context, game))
