"""The settings that are changed on the toy. They are saved on leaving."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves import options
from ..menu.language import LANGUAGE_DIAL, MenuWithLanguage
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ..menu.screen import Entry

_DIALS = (
    (common.BRIGHTNESS, (options.BRIGHTNESS, common.STEPS)),
    (common.SOUND, (options.SOUND, common.OFF_ON)),
    (common.THEME, (options.THEME, common.THEMES)),
    (words.LABELS, (options.LABELS, words.LABEL_KINDS)),
    (words.MARKS, (options.MARKS, words.MARK_KINDS)),
    (words.JUNIOR_CLUES, (options.JUNIOR, common.OFF_ON)),
    (words.COUNT, (options.COUNT, common.OFF_ON)),
    (words.HINTS, (options.HINTS, common.OFF_ON)),
    (words.WARNINGS, (options.WARNINGS, common.OFF_ON)),
    (words.REVIEW, (options.REVIEW, common.OFF_ON)),
    (words.HANDOVERS, (options.HANDOVERS, common.OFF_ON)),
)


class SettingsMenu(MenuWithLanguage):
    def __init__(self, context: "Context") -> None:
        entries: "list[Entry]" = list(_DIALS)
        entries.append((common.BACK, self.back))
        entries.append((common.ROW_LABELS, (options.ROW_LABELS, common.OFF_ON)))
        entries.append(LANGUAGE_DIAL)
        super().__init__(context, words.SETTINGS, entries)

    def back(self) -> None:
        self.context.options.keep()
        super().back()


def start(context: "Context", _: int) -> None:
    context.navigator.push(SettingsMenu(context))
