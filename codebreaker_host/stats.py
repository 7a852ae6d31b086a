"""`codebreaker stats`: the visitors, statistics and high scores in a save."""

import argparse
import csv
import sys
from collections.abc import Iterator
from pathlib import Path

from codebreaker_core.languages import CODES
from codebreaker_core.rules import LEVEL_KEYS, STARTER
from codebreaker_core.saves import statistics, visitors
from codebreaker_core.saves.players import Players
from codebreaker_core.saves.save import Save
from codebreaker_core.saves.scores import Scores
from codebreaker_core.saves.stars import Stars
from codebreaker_core.saves.tally import Tally
from codebreaker_host.support.saves import opened, read_sound_save

Figures = dict[str, int | float | str]
Group = tuple[str, str, Figures]  # a table's name, that of a column in it, and its figures

_VISITOR_COUNTS = (
    *("visits", "lessons", "games begun", "games won", "games lost", "games walked away from"),
    *("rows", "minutes played"),
    *(f"games in {code}" for code in CODES),
)


def _visitors(save: Save) -> Iterator[Group]:
    record = visitors.Visitors(save)
    if any(record.in_all()):
        for name, counts in (("since reset", record.since_reset()), ("in all", record.in_all())):
            counts[visitors.SECONDS] //= 60
            yield "Visitors", name, dict(zip(_VISITOR_COUNTS, counts, strict=True))


def _level(table: statistics.Table) -> Figures:
    wins = {rows: count for rows, count in enumerate(table.histogram(), 1) if count}
    unaided, helped = sum(wins.values()), table.count(statistics.HELPED)
    figures: Figures = {
        "played": unaided + helped + table.count(statistics.LOST),
        "won": unaided + helped,
        "won with help": helped,
        "streak": table.count(statistics.STREAK),
        "best streak": table.count(statistics.BEST_STREAK),
    }
    if wins:
        figures["fewest rows"] = min(wins)
        figures["average rows"] = round(sum(rows * wins[rows] for rows in wins) / unaided, 2)
    return figures | {f"wins in row {rows:2}": count for rows, count in wins.items()}


def _player(save: Save, name: str) -> Iterator[Group]:
    for level, key in enumerate(LEVEL_KEYS):
        for junior in (False,) if level == STARTER else (False, True):
            table = statistics.Table(save, level, junior)
            if table.used():
                yield f"{name}: levels", "junior " * junior + (key or "other"), _level(table)
    if any(duels := Tally(save).counts()):
        results = ("won by White", "won by Black", "drawn")
        yield f"{name}: duels", "in all", dict(zip(results, duels, strict=True))
    if stars := Stars(save).total():
        yield f"{name}: puzzles", "in all", {"stars": stars}


def _high_scores(save: Save) -> Iterator[Group]:
    for level, key in enumerate(LEVEL_KEYS):
        for place, entry in enumerate(Scores(save, level).entries if key else (), 1):
            initials = "".join(chr(byte) if 32 <= byte < 127 else "?" for byte in entry[1:])
            yield f"High scores: {key}", f"place {place}", {"initials": initials, "rows": entry[0]}


def groups(save: Save) -> Iterator[Group]:
    yield from _visitors(save)
    for seat in Players(save).seats():
        save.player = seat
        yield from _player(save, f"Player {seat + 1}")
    yield from _high_scores(save)


def _as_text(value: int | float | str) -> int | float | str:
    """A spreadsheet takes initials such as -AB for a formula."""
    return f"'{value}" if isinstance(value, str) and not value.isalpha() else value


def _write_csv(found: list[Group]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(("table", "of", "figure", "value"))
    for table, column, figures in found:
        for name, value in figures.items():
            writer.writerow((table, column, " ".join(name.split()), _as_text(value)))


def _print_table(title: str, columns: dict[str, Figures]) -> None:
    names = list(dict.fromkeys(name for figures in columns.values() for name in figures))
    by_row = sorted(name for name in names if name.startswith("wins in row"))
    print(f"{title:24}" + "".join(f"{column:>15}" for column in columns))
    for name in [name for name in names if name not in by_row] + by_row:
        print(f"  {name:22}" + "".join(f"{each.get(name, '-'):>15}" for each in columns.values()))
    print()


def run(arguments: argparse.Namespace) -> int:
    path = Path(arguments.file)
    found = list(groups(opened(read_sound_save(path))))
    if arguments.csv:
        _write_csv(found)
        return 0
    for title in dict.fromkeys(table for table, _, _ in found):
        _print_table(title, {column: each for table, column, each in found if table == title})
    if not found:
        print(f"No game has been counted in {path} yet.")
    return 0
