"""The solver's strength, and its times and heap on an emulated board."""

import random
import statistics
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host import probes
from codebreaker_host.emulator import run_program
from codebreaker_host.solve import History, read_history

from .games import STYLES, careful_game, careless_game, finish
from .reasons import reason_figures

Figure = tuple[str, str, str]

_SEEDED_SECRETS = 2000
_STRENGTH_TARGETS = {
    "easy": "1,435 in all, worst 5",
    "classic": "5,625 in all, the optimum",
    "medium": "at most 5.14, worst 7",
    "duel": "at most 5.47, worst 7",
    "hard": "at most 6.32",
    "extreme": "at most 7.25",
}
_LARGEST = Rules(7, 10, 30, 7)
_GAMES = 210
# Inputs, not results: hill climbing on the desktop's time led to these rows.
_CONTRIVED = {
    "hard": ["584279=1,2 .31386=1,1", "284957=1,2 1363.6=1,1"],
    "extreme": [
        "A284.57=1,2 A719576=1,2",
        "24A.578=1,2 A284.57=1,2 51A9776=1,2 57.82A4=1,2",
        "24A.578=1,2 A784.52=1,2 71A6599=1,2 57.824A=1,2 527A4.8=1,2 45A827.=1,2",
        "8A547.2=1,2 248A75.=1,2 97761A5=1,2 179A756=1,2 5.8A274=1,2",
        "9765A91=1,2 48.752A=1,2 4.8752A=1,2 54A82.7=1,2 617A995=1,2 257A48.=1,2",
    ],
}


def strength_figures() -> list[Figure]:
    """The rows that `advise` needs. Takes about a minute."""
    figures = []
    for level, target in _STRENGTH_TARGETS.items():
        rules = LEVELS[level]
        ranks: Iterable[int] = range(rules.secret_count())
        sampled = level in ("hard", "extreme")
        if sampled:
            rng = random.Random(1)
            ranks = [rng.randrange(rules.secret_count()) for _ in range(_SEEDED_SECRETS)]
        lengths = [len(game) for game in advised_games(rules, ranks)]
        mean = f"{statistics.mean(lengths):.3f}"
        if sampled:
            name = f"{len(lengths):,} seeded secrets"
            measured = f"{mean} +/- {statistics.stdev(lengths) / len(lengths) ** 0.5:.3f}"
        else:
            name = f"all {len(lengths):,} secrets"
            measured = f"{mean}, {sum(lengths):,} in all"
        figures.append(
            (f"Rows on {level.title()}, {name}", f"{measured}, worst {max(lengths)}", target)
        )
    return figures


def advised_games(rules: Rules, ranks: Iterable[int]) -> list[History]:
    """The solver's own game against each of these secrets."""
    known: dict[tuple[tuple[bytes, int], ...], bytes | None] = {}
    games = []
    for secret in map(rules.secret_at, ranks):
        history: History = []
        guess = None
        while guess != secret:
            position = tuple(history)
            guess = known[position] = known.get(position) or advise(rules, history)[0]
            assert guess, "true clues leave a code"
            history.append((guess, score(secret, guess)))
        games.append(history)
    return games


@dataclass
class _Position:
    """The work is counted on the desktop. The seconds are measured on the board."""

    rules: Rules
    history: History
    count_lines: int = 0
    hint_slices: int = 0
    remaining: int = 0
    count: float = 0
    hint: float = 0

    def __post_init__(self) -> None:
        search = Search(Workspace())
        search.start(self.rules, self.history, False)
        self.count_lines = _lines_run(search)
        search.start(self.rules, self.history, True)
        self.hint_slices = finish(search)
        self.remaining = search.remaining


def _lines_run(search: Search) -> int:
    """They follow a board's time more closely than the search's own estimates do."""
    lines = 0

    def trace(*_: object) -> Any:
        nonlocal lines
        lines += 1
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        finish(search)
    finally:
        sys.settrace(before)
    return lines


def _by_count(rules: Rules, histories: Iterable[History]) -> list[_Position]:
    positions = (_Position(rules, history) for history in histories)
    return sorted(positions, key=lambda position: position.count_lines)


def _careful_positions(rules: Rules) -> list[_Position]:
    rng = random.Random(1)
    games = [careful_game(rules, rng) for _ in range(_GAMES // 3)]
    return _by_count(rules, (game[:rows] for game in games for rows in range(1, len(game))))


def _careless_positions(rules: Rules) -> list[_Position]:
    """Mostly the first rows, since they leave the most to count."""
    rng = random.Random(1)
    games = [careless_game(rules, STYLES[n % len(STYLES)], rules.rows, rng) for n in range(_GAMES)]
    return _by_count(
        rules,
        (game[:rows] for game in games for rows in (1, 2, 3, 4, rng.randint(5, rules.rows))),
    )


def _longest_tree_walks() -> list[_Position]:
    rng = random.Random(1)
    walks = []
    for rules in map(LEVELS.__getitem__, ("easy", "classic", "medium", "duel")):
        games = advised_games(rules, rng.sample(range(rules.secret_count()), _GAMES))
        walks += _by_count(rules, (game[:-1] for game in games))[-3:]
    return walks


# A figure's name, the positions to time, whether it is of their hints, and its target.
_Timing = tuple[str, list[_Position], bool, str]


def _timings() -> list[_Timing]:
    """The emulator is slow, so of many positions it times those with the middle or most work."""
    timings = [("Move from a tree, worst", _longest_tree_walks(), False, "0.1 s")]
    for level, usual, most in (("hard", "", "1 s"), ("extreme", "0.2 s", "2 s")):
        rules, name = LEVELS[level], level.title()
        careful, careless = _careful_positions(rules), _careless_positions(rules)
        for style, positions in (("careful", careful), ("careless", careless)):
            middle = len(positions) // 2
            title = f"Count on {name}, {len(positions):,} {style} histories"
            timings.append((f"{title}, median", positions[middle - 4 : middle + 5], False, usual))
            timings.append((f"{title}, worst", positions[-2:], False, most))
        contrived = _by_count(rules, (read_history(rules, r.split()) for r in _CONTRIVED[level]))
        timings.append((f"Count on {name}, rows contrived to be slow", contrived, False, most))
        hints = sorted(careful + careless, key=lambda position: position.hint_slices)
        timings.append((f"Hint on {name} after the count, worst", hints[-2:], True, "1 s"))
    largest = _careless_positions(_LARGEST)
    name = f"Count with 7 pegs, 10 colours, free repeats, {len(largest):,} careless histories"
    return timings + [(f"{name}, worst", largest[-1:], False, "about 5 s")]


def board_figures(firmware: Path) -> list[Figure]:
    """In emulated time. Takes about ten minutes."""
    timings = _timings()
    asked = [(position, hint) for _, positions, hint, _ in timings for position in positions]
    searched = next(position for position, hint in asked if hint)
    calls = ["search, space = load()"]
    calls += [f"time_advice(search, {p.rules}, {p.history}, {hint})" for p, hint in asked]
    calls += [f"watch_heap(search, {p.rules}, {p.history})" for p in (asked[0][0], searched)]
    calls.append(f"race_scoring(space, {LEVELS['extreme']})")
    source = Path(probes.__file__).with_name("solver.py").read_text() + "\n".join(calls)
    printed: dict[str, list[list[int]]] = {}
    for kind, *numbers in map(str.split, run_program(firmware, source, 180).strip().splitlines()):
        printed.setdefault(kind, []).append(list(map(int, numbers)))
    for (position, _), (remaining, count, hint, _, _) in zip(asked, printed["advice"], strict=True):
        assert remaining == position.remaining, f"the board counted {remaining} in {position}"
        position.count, position.hint = count / 1e6, hint / 1e6
    figures = []
    for name, positions, of_hints, target in timings:
        seconds = [position.hint if of_hints else position.count for position in positions]
        figure = statistics.median(seconds) if name.endswith("median") else max(seconds)
        figures.append((name, f"{figure:.2f} s", target))
    return figures + _costs(printed) + reason_figures(firmware)


def _costs(printed: dict[str, list[list[int]]]) -> list[Figure]:
    [(buffers, code, _, longest_import)] = printed["load"]
    [(ours, idiom)] = printed["scoring"]
    *_, longest_start, longest_step = map(max, zip(*printed["advice"], strict=True))
    by_start, by_steps = map(max, zip(*printed["heap"], strict=True))
    return [
        ("Scoring in the search against the idiom, 7 pegs", f"{idiom / ours:.1f}x faster", "10x"),
        ("Solver's longest slice", f"{longest_step / 1000:.1f} ms", "about 4 ms"),
        ("Solver's longest set-up", f"{longest_start / 1000:.1f} ms", ""),
        ("Solver's longest import", f"{longest_import / 1000:.0f} ms", ""),
        ("Solver's buffers", f"{buffers:,} bytes", "32 KB"),
        ("Solver's code", f"{code:,} bytes", ""),
        ("Allocated by setting a search up", f"{by_start:,} bytes", ""),
        ("Allocated by its slices", f"{by_steps:,} bytes", "0 bytes"),
    ]
