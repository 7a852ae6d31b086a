"""How long an emulated board takes to give a reason, and the heap that it needs."""

import random
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.solver import deduce
from codebreaker_core.solver.reasons import Reasoner
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.probes import solver as probe
from codebreaker_host.solve import History

from .games import STYLES, careful_game, careless_game, finish, run_probe

# Each level's games in each manner of play, and its targets for the median and the worst.
_LEVELS = {
    "classic": (42, "", "1 s"),
    "medium": (42, "", "1 s"),
    "duel": (250, "", "1 s"),
    "extreme": (14, "2 s", "3 s"),
}
# Slices are only an estimate of time, so the worst is the slowest of this many with the most.
_SLOWEST = 6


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
        self.late = reasoner.out_of_time

    def missed_a_fact(self) -> bool:
        if self.answer[0] or not self.late:
            return False
        facts = deduce(self.rules, self.history)
        return any(not probe.in_notes(self.notes, *fact[:3]) for fact in facts)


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


def _timings() -> tuple[list[tuple[str, list[_Question], str]], list[_Question]]:
    """Each figure's name, the questions whose slowest gives it, and its target; and all asked."""
    timings, asked = [], []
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
            (f"{name}, median", [blank[count // 2]], usual),
            (f"{name}, p90", [blank[count * 9 // 10]], ""),
            (f"{name}, worst", blank[-_SLOWEST:], most),
            (f"{name}, with notes, median", [noted[count // 2]], ""),
            (f"{name}, with notes, p90", [noted[count * 9 // 10]], ""),
            (f"{name}, with notes, worst", noted[-_SLOWEST:], most),
        ]
        asked += blank + noted
    return timings, asked


def _microseconds(firmware: Path, questions: list[_Question]) -> list[tuple[int, int]]:
    """Of each question, and of its longest slice."""
    calls = [f"time_reason(reasoner, {q.rules}, {q.history}, {q.notes})" for q in questions]
    timed = run_probe(firmware, ["reasoner = load_reasons()", *calls])[1:]
    for question, (_, _, *answer) in zip(questions, timed, strict=True):
        assert answer == question.answer, f"the board answered {answer} to {question}"
    return [(total, longest) for total, longest, *_ in timed]


def reason_figures(firmware: Path) -> list[tuple[str, str, str]]:
    """In emulated time. Takes about five minutes."""
    timings, asked = _timings()
    figures, longest_slice = [], 0
    for name, questions, target in timings:
        totals, slices = zip(*_microseconds(firmware, questions), strict=True)
        figures.append((name, f"{max(totals) / 1e6:.2f} s", target))
        longest_slice = max(longest_slice, *slices)
    rules = LEVELS["extreme"]
    longest = careless_game(rules, "random", rules.rows, random.Random(1))
    calls = ["reasoner = load_reasons()", f"watch_reason(reasoner, {rules}, {longest})"]
    (code, loading), (held, garbage) = run_probe(firmware, calls)
    return figures + [
        (f"Reasons cut short, of {len(asked):,}", str(sum(q.late for q in asked)), ""),
        ("Of those, with a fact but none given", str(sum(q.missed_a_fact() for q in asked)), "0"),
        ("Reasons' longest slice", f"{longest_slice / 1000:.1f} ms", "about 4 ms"),
        ("Reasons' code", f"{code:,} bytes", "5 KB"),
        ("Reasons' import", f"{loading / 1000:.0f} ms", ""),
        ("Held by a reason under way, row 30 of Extreme", f"{held:,} bytes", ""),
        ("Garbage left by its slices", f"{garbage:,} bytes", ""),
    ]
