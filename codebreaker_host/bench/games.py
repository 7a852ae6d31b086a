"""Seeded games to measure and test the solver on, and ways to run it."""

import random
from pathlib import Path

from codebreaker_core.rules import Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver.proving import Prover
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.study import Study
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.emulator import run_program
from codebreaker_host.probes import solver as probe
from codebreaker_host.solve import History

STYLES = ("random", "gaps", "single", "shuffled", "drifting", "near", "few colours")


def careful_game(rules: Rules, rng: random.Random) -> History:
    """Each row is a random code that fits the clues so far."""
    secret = rules.secret_at(rng.randrange(rules.secret_count()))
    search = Search(Workspace())
    history: History = []
    row = bytearray(rules.pegs)
    while row != secret:
        search.start(rules, history, False, rng.randrange(1, 10**6))
        finish(search)
        search.fitting_code(rng.randrange(10**6), row)
        history.append((bytes(row), score(secret, row)))
    return history


def careless_game(rules: Rules, style: str, rows: int, rng: random.Random) -> History:
    """True clues to rows of a kind that people play, most of which say little."""
    secret = rules.secret_at(rng.randrange(rules.secret_count()))
    colours = range(1, rules.colours + 1)
    row = rng.choices(colours, k=rules.pegs)
    history = []
    for _ in range(rows):
        if style == "random":
            row = rng.choices(colours, k=rules.pegs)
        elif style == "gaps":
            row = [rng.choice(colours) if rng.random() < 0.4 else 0 for _ in row]
        elif style == "single":
            row = [0] * rules.pegs
            row[rng.randrange(rules.pegs)] = rng.choice(colours)
        elif style == "shuffled":
            rng.shuffle(row)
        elif style == "drifting":
            row[rng.randrange(rules.pegs)] = rng.choice(colours)
        elif style == "near":
            row = [peg if rng.random() < 0.5 else rng.choice(colours) for peg in secret]
        else:
            row = rng.choices(colours[:2], k=rules.pegs)
        history.append((bytes(row), score(secret, bytes(row))))
    return history


def finish(search: Search | Prover | Study) -> int:
    """Returns the slices that it took."""
    slices = 1
    while not search.step():
        slices += 1
    return slices


def run_probe(firmware: Path, calls: list[str]) -> list[list[int]]:
    """The numbers on each line that these calls of `probes.solver` print on an emulated board."""
    source = Path(probe.__file__).read_text() + "\n".join(calls)
    lines = run_program(firmware, source, 120).strip().splitlines()
    return [[int(word) for word in line.split()[1:]] for line in lines]
