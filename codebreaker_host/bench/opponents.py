"""How many rows the computer's three strengths take in a duel, and how long it thinks."""

import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from codebreaker_core.computer import BEGINNER, CLEVER, MASTER, Computer
from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.solve import History

from .games import finish, run_probe
from .scenes import Figure

_RULES = LEVELS["duel"]


def rows_taken(computer: Computer, search: Search, code: bytes) -> int:
    """If the board had no last row."""
    history: list[tuple[bytes, int]] = []
    while not history or history[-1][0] != code:
        search.start(*computer.question(history))
        finish(search)
        guess = computer.guess(search)
        history.append((guess, score(code, guess)))
    return len(history)


def average_rows(strength: int, games: int) -> tuple[float, float, float]:
    """The mean, its standard error, and the share of codes cracked within a duel's rows."""
    draw, search = random.Random(strength).randrange, Search(Workspace())
    rows = [
        rows_taken(
            Computer(_RULES, strength, draw(1 << 24)),
            search,
            _RULES.secret_at(draw(_RULES.secret_count())),
        )
        for _ in range(games)
    ]
    in_time = sum(taken <= _RULES.rows for taken in rows) / games
    return statistics.mean(rows), statistics.stdev(rows) / games**0.5, in_time


def opponent_figures() -> Iterator[Figure]:
    for name, strength in (("beginner", BEGINNER), ("clever", CLEVER), ("master", MASTER)):
        mean, error, in_time = average_rows(strength, 500)
        measured = f"{mean:.2f} ± {error:.2f} rows; {in_time:.0%} within {_RULES.rows}"
        yield f"Duel opponent: {name}, 500 codes", measured, ""


def _turns(rules: Rules, strength: int) -> Iterator[tuple[int, int, History]]:
    """Each turn of 100 duels: its slices, the computer's seed, and the rows before it."""
    draw, search = random.Random(strength).randrange, Search(Workspace())
    for seed in range(100):
        computer, code = (
            Computer(rules, strength, seed),
            rules.secret_at(draw(rules.secret_count())),
        )
        history: History = []
        while len(history) < rules.rows and not (history and history[-1][0] == code):
            search.start(*computer.question(history))
            yield finish(search), seed, history[:]
            guess = computer.guess(search)
            history.append((guess, score(code, guess)))


def turn_figures(firmware: Path) -> Iterator[Figure]:
    """The board times the three turns with the most slices, at each strength."""
    for level in ("easy", "classic", "duel"):
        rules = LEVELS[level]
        calls = [
            f"time_turn(search, {rules}, {strength}, {seed}, {history})"
            for strength in (BEGINNER, CLEVER, MASTER)
            for _, seed, history in sorted(_turns(rules, strength))[-3:]
        ]
        slowest = max(run_probe(firmware, ["search, space = load()", *calls])[1:])[0]
        yield f"The computer's turn on {level.title()}, worst", f"{slowest / 1e6:.2f} s", "1 s"
