"""The counts of visitors, as the keeper reads them."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...saves.visitors import LANGUAGES, SECONDS, Visitors
from ..menu import words as menu_words
from ..menu.pages import Pages, table_pages
from ..menu.screen import Menu, confirm
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context


class VisitorsMenu(Menu):
    def __init__(self, context: "Context") -> None:
        self._visitors = visitors = Visitors(context.save)
        entries = (
            (words.SINCE_RESET, lambda: self._show(words.SINCE_RESET, visitors.since_reset())),
            (words.IN_ALL, lambda: self._show(words.IN_ALL, visitors.in_all())),
            (words.RESET_COUNTS[0], lambda: confirm(context, words.RESET_COUNTS[1], self._reset)),
            (common.BACK, self.back),
        )
        super().__init__(context, words.VISITORS, entries)

    def _show(self, title: int, counts: "list[int]") -> None:
        counts[SECONDS] //= 60
        lines = [(name, b"%d" % count, 0) for name, count in zip(words.COUNTS, counts)]
        languages = [
            (menu_words.LANGUAGES + place, b"%d" % count, 0)
            for place, count in enumerate(counts[LANGUAGES:])
        ]
        pages = table_pages(title, lines) + table_pages(words.BY_LANGUAGE, languages)
        self.context.navigator.push(Pages(self.context, pages, title))

    def _reset(self) -> None:
        self._visitors.reset()
        self.context.tell(words.COUNTS_RESET)
