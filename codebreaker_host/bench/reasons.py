"""How long an emulated board takes to give a reason, and the heap that it needs."""

import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.solver.reasons import Reasoner
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.emulator import run_program
from codebreaker_host.probes import solver as probe
from codebreaker_host.solve import History

from .games import STYLES, careful_game, careless_game, finish

# Each level's games in each manner of play, and its targets for the median and the worst.
_LEVELS = {
    "classic": (42, "", "1 s"),
    "medium": (42, "", "1 s"),
    "duel": (42, "", "1 s"),
    "extreme": (14, "2 s", ""),
}


@dataclass
class _Question:
    """The slices are counted on the desktop, to choose the few questions that the board times."""

    rules: Rules
    history: History
    notes: list[int]

    def __post_init__(self) -> None:
        reasoner = Reasoner(Workspace())
        reasoner.start(self.rules, self.history, partial(probe.in_notes, self.notes))
        self.slices = finish(reasoner)
        fact = reasoner.fact
        self.answer = [fact[1], len(fact[3])] if fact else [0, 0]


def _histories(rules: Rules, games: int) -> list[History]:
    rng = random.Random(1)
    careful = [careful_game(rules, rng) for _ in range(games)]
    careless = [careless_game(rules, STYLES[n % 7], rules.rows, rng) for n in range(games)]
    return [game[:rows] for game in careful for rows in range(1, len(game))] + [
        game[:rows] for game in careless for rows in (1, 2, 3, 4, rng.randint(5, rules.rows))
    ]


def _plain_notes(history: History) -> list[int]:
    """What anyone sees in a row with no exact marks, or none at all: each colour's struck slots."""
    notes = [0] * 11
    for guess, clue in history:
        for slot, colour in enumerate(guess):
            notes[colour] |= -1 if not clue else (clue < 16) << slot
    return notes


def _timings() -> list[tuple[str, _Question, str]]:
    timings = []
    for level, (games, usual, most) in _LEVELS.items():
        rules = LEVELS[level]
        histories = _histories(rules, games)
        blank, noted = (
            sorted((_Question(rules, h, notes(h)) for h in histories), key=lambda q: q.slices)
            for notes in (lambda _: [0] * 11, _plain_notes)
        )
        count = len(histories)
        name = f"Reason on {level.title()}, {count} histories"
        timings += [
            (f"{name}, median", blank[count // 2], usual),
            (f"{name}, p90", blank[count * 9 // 10], ""),
            (f"{name}, worst", blank[-1], most),
            (f"{name}, with notes, median", noted[count // 2], ""),
            (f"{name}, with notes, p90", noted[count * 9 // 10], ""),
        ]
    return timings


def reason_figures(firmware: Path) -> list[tuple[str, str, str]]:
    """In emulated time. Takes about two minutes."""
    timings = _timings()
    calls = ["reasoner = load_reasons()"]
    calls += [f"time_reason(reasoner, {q.rules}, {q.history}, {q.notes})" for _, q, _ in timings]
    rules = LEVELS["extreme"]
    longest = careless_game(rules, "random", rules.rows, random.Random(1))
    calls.append(f"watch_reason(reasoner, {rules}, {longest})")
    source = Path(probe.__file__).read_text() + "\n".join(calls)
    lines = run_program(firmware, source, 120).strip().splitlines()
    (code, loading), *timed, (held, garbage) = (list(map(int, line.split()[1:])) for line in lines)
    figures = []
    for (name, question, target), (total, _, *answer) in zip(timings, timed, strict=True):
        assert answer == question.answer, f"the board answered {answer} to {question}"
        figures.append((name, f"{total / 1e6:.2f} s", target))
    return figures + [
        ("Reasons' longest slice", f"{max(line[1] for line in timed) / 1000:.1f} ms", "about 4 ms"),
        ("Reasons' code", f"{code:,} bytes", "5 KB"),
        ("Reasons' import", f"{loading / 1000:.0f} ms", ""),
        ("Held by a reason under way, row 30 of Extreme", f"{held:,} bytes", ""),
        ("Garbage left by its slices", f"{garbage:,} bytes", ""),
    ]
