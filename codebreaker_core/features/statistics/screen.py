"""The record of each level, and the duel's tally."""

from ... import words as common
from ...compat import TYPE_CHECKING
from ...rules import STARTER
from ...saves.statistics import (
    BEST_STREAK,
    HELPED,
    LOST,
    STREAK,
    TABLES,
    Table,
    clear_statistics,
    tally,
)
from ..menu.pages import Pages, table_pages
from ..menu.screen import Menu, call, confirm
from . import words

if TYPE_CHECKING:
    from ...shell.context import Context
    from ...ui.catalogue import Text
    from ..menu.pages import Page
    from ..menu.screen import Entry


def _level_pages(name: "Text", table: Table) -> "list[Page]":
    wins = [(rows + 1, count) for rows, count in enumerate(table.histogram()) if count]
    unaided = sum(count for _, count in wins)
    won = unaided + table.count(HELPED)
    tenths = (20 * sum(rows * count for rows, count in wins) + unaided) // (2 * unaided or 1)
    values = (
        b"%d" % (won + table.count(LOST)),
        b"%d" % won,
        b"%d" % table.count(HELPED),
        b"%d" % wins[0][0] if wins else b"-",
        b"%d.%d" % divmod(tenths, 10) if wins else b"-",
        b"%d" % table.count(STREAK),
        b"%d" % table.count(BEST_STREAK),
    )
    pages = table_pages(name, list(zip(words.RECORD, values, bytes(len(values)))))
    most = max([count for _, count in wins] + [1])
    bars = [(rows, count, (count * 10 + most - 1) // most) for rows, count in wins]
    return pages + table_pages(words.HISTOGRAM, bars)


def _tally_page(counts: "list[int]") -> "Page":
    lines: "list[tuple[Text, Text, int]]" = []
    for name, count in zip(words.RESULTS, counts):
        tenths = (2000 * count + sum(counts)) // (2 * sum(counts) or 1)
        lines.append((name, b"%d   %d.%d%%" % (count, tenths // 10, tenths % 10), 0))
    return words.TALLY, 0, lines


def start(context: "Context", _: int) -> None:
    navigator, save = context.navigator, context.save
    tables: "list[tuple[int, Table]]" = []
    for junior in (False, True):
        for level in range(TABLES):
            name, table = common.LEVEL_NAMES[level], Table(save, level, junior)
            if not junior or table.used():
                tables.append((words.JUNIOR_LEVELS[level] if junior else name, table))

    def show(index: int) -> None:
        navigator.push(Pages(context, _level_pages(*tables[index]), tables[index][0]))

    def clear() -> None:
        clear_statistics(save)
        start(context, 0)
        context.tell(words.CLEARED)

    entries: "list[Entry]" = [(table[0], call(show, at)) for at, table in enumerate(tables)]
    entries += [
        (
            words.DUELS,
            lambda: navigator.push(Pages(context, [_tally_page(tally(save))], words.DUELS)),
        ),
        (words.CLEAR[0], lambda: confirm(context, words.CLEAR[1], clear)),
        (common.BACK, navigator.pop),
    ]
    tables.append((common.LEVEL_NAMES[STARTER], Table(save, STARTER, True)))
    entries.append((tables[-1][0], call(show, len(tables) - 1)))
    navigator.reset(Menu(context, words.STATISTICS, entries))
