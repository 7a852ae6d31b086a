"""Deductions, and the sliced jobs that share their logic, against brute force."""

import random
import subprocess
import sys
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.solver import advise, deduce, deductions, reasons
from codebreaker_core.solver.hindsight import Hindsight
from codebreaker_core.solver.reasons import Reasoner
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.suspects import Suspects
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.bench.solver import STYLES, careful_game, careless_game
from tests.core.solver.reference import all_secrets, clues_to, finish, rows, survivors

SMALL = [
    *(LEVELS[name] for name in ("easy", "classic", "medium")),
    Rules(3, 2, 30, 2),  # the rules alone prove that both colours are present
    Rules(4, 4, 30, 1),
    Rules(3, 10, 30, 9),
    Rules(5, 5, 30, 2),
    Rules(6, 4, 30, 3),
    Rules(7, 3, 30, 7),
]
KINDS = ("absent", "present", "at", "not at")


class BruteForce:
    def __init__(self, rules, history):
        self.rules = rules
        self.codes = all_secrets(rules)
        self.fits = [clues_to(self.codes, guess) == clue for guess, clue in history]
        self.proved_by = cache(self._proved_by)
        self.facts = self.proved_by(tuple(range(len(history))))

    def _proved_by(self, chosen):
        keep = np.ones(self.codes.shape[1], dtype=bool)
        for row in chosen:
            keep &= self.fits[row]
        codes = self.codes[:, keep]
        facts = set()
        for colour in range(1, self.rules.colours + 1 if keep.any() else 0):
            there = codes == colour
            places = [(None, there.any(axis=0), *KINDS[:2])]
            places += [(slot, row, "not at", "at") for slot, row in enumerate(there)]
            for slot, holds, never, always in places:
                if holds.all() or not holds.any():
                    facts.add((always if holds.all() else never, colour, slot))
        return facts

    def check(self, fact):
        claim, proof = fact[:3], fact[3]
        assert proof == tuple(sorted(set(proof)))
        assert claim in self.proved_by(proof)
        for needless in proof:
            assert claim not in self.proved_by(tuple(row for row in proof if row != needless))

    def fewest_rows(self, claims):
        numbers = range(len(self.fits))
        return next(
            size
            for size in range(len(self.fits) + 1)
            if any(claims & self.proved_by(chosen) for chosen in combinations(numbers, size))
        )


def games(rules, longest=5):
    """Every style of play, and once with a clue that was changed."""
    rng = random.Random(repr(rules))
    yield []
    yield careful_game(rules, rng)[:longest]
    for style in STYLES:
        history = careless_game(rules, style, rng.randint(1, longest), rng)
        yield history
    wrong = careless_game(rules, "random", longest, rng)
    row = rng.randrange(longest)
    wrong[row] = wrong[row][0], wrong[row][1] ^ 1
    yield wrong


def check_deductions(rules, history):
    truth, facts = BruteForce(rules, history), list(deduce(rules, history))
    assert len(facts) == len(truth.facts) and {fact[:3] for fact in facts} == truth.facts
    assert facts == sorted(facts, key=lambda fact: (len(fact[3]), KINDS.index(fact[0])))
    for fact in facts:
        truth.check(fact)
    return truth, facts


def reason(rules, history, notes=()):
    reasoner = Reasoner(Workspace())
    reasoner.start(rules, history, lambda *claim: claim in notes)
    finish(reasoner)
    return reasoner.fact


@pytest.mark.parametrize("rules", SMALL, ids=repr)
def test_all_that_is_provable_is_deduced_from_the_fewest_rows(rules):
    for history in games(rules):
        truth, facts = check_deductions(rules, history)
        for fact in facts:
            assert len(fact[3]) == truth.fewest_rows({fact[:3]})


@pytest.mark.parametrize("style", ["single", "gaps", "drifting"])
def test_thirty_rows_leave_no_needless_one_when_patience_runs_out(style, monkeypatch):
    monkeypatch.setattr(deductions, "_PATIENCE", 0)
    for rules in LEVELS["classic"], Rules(6, 4, 30, 3):
        check_deductions(rules, careless_game(rules, style, 30, random.Random(2)))


def test_a_game_of_hard():
    rules = LEVELS["hard"]
    check_deductions(rules, careful_game(rules, random.Random(4))[:4])


def test_deductions_that_a_person_can_follow():
    facts = list(deduce(LEVELS["classic"], rows("1122=0,0 3344=0,1 3355=0,0")))
    assert facts[:4] == [
        ("absent", 1, None, (0,)),
        ("absent", 2, None, (0,)),
        ("absent", 3, None, (2,)),
        ("absent", 5, None, (2,)),
    ]
    assert ("present", 4, None, (1, 2)) in facts and ("at", 6, 3, (0, 1, 2)) in facts


@pytest.mark.parametrize("typed", ["1111=1,0 1111=0,0", "1234=3,1", "1234=8,0", "12..=1,2"])
def test_nothing_follows_from_a_contradiction(typed):
    history = rows("5555=0,0 " + typed)
    assert list(deduce(LEVELS["classic"], history)) == []
    assert reason(LEVELS["classic"], history) is None


@pytest.mark.parametrize("typed", ["123=0,0", "1237=0,0", "1234=0,0 " * 31])
def test_a_bad_history_is_refused_at_once(typed):
    with pytest.raises(ValueError, match="row"):
        deduce(LEVELS["classic"], rows(typed))


@pytest.mark.parametrize("rules", SMALL, ids=repr)
def test_the_reason_is_the_first_deduction_that_the_notes_lack(rules, monkeypatch):
    monkeypatch.setattr(reasons, "_TIES", 10**9)
    monkeypatch.setattr(reasons, "_PATIENCE", 10**9)
    monkeypatch.setattr(reasons, "_DEADLINE", 10**9)
    rng = random.Random(1)
    for history in games(rules):
        facts = list(deduce(rules, history))
        for known in 0, rng.randint(0, len(facts)), len(facts):
            notes = {fact[:3] for fact in facts[:known]}
            assert reason(rules, history, notes) == (facts + [None])[known]


@pytest.mark.parametrize("hurry", [["_GLANCE"], ["_GLANCE", "_TIES", "_PATIENCE"]])
def test_reasons_in_a_hurry_still_fill_the_notes(hurry, monkeypatch):
    for limit in hurry:
        monkeypatch.setattr(reasons, limit, 0)
    rules = LEVELS["classic"]
    for history in games(rules, 8):
        truth, notes = BruteForce(rules, history), set()
        while fact := reason(rules, history, notes):
            truth.check(fact)
            assert fact[:3] not in notes
            assert (len(fact[3]) == 1) == (truth.fewest_rows(truth.facts - notes) == 1)
            notes.add(fact[:3])
        assert notes == truth.facts


@pytest.mark.parametrize("deadline", [0, 90000, 150000, 300000])
def test_a_reason_that_runs_out_of_time_is_true_and_says_that_it_did(deadline, monkeypatch):
    monkeypatch.setattr(reasons, "_DEADLINE", deadline)
    reasoner, late = Reasoner(Workspace()), 0
    for rules in LEVELS["classic"], Rules(6, 4, 30, 3):
        for history in games(rules, 12):
            truth = BruteForce(rules, history)
            # The facts of single rows are noted, so that the reason needs several.
            notes = set().union(*(truth.proved_by((row,)) for row in range(len(history))))
            reasoner.start(rules, history, lambda *claim, notes=notes: claim in notes)
            finish(reasoner)
            fact = reasoner.fact
            late += reasoner.out_of_time
            if not fact:
                assert reasoner.out_of_time or truth.facts <= notes
            elif reasoner.out_of_time:
                assert fact[:3] in truth.proved_by(fact[3]) - notes
            else:
                truth.check(fact)
    assert late


@pytest.mark.parametrize(
    "level, typed, most_slices",
    [
        ("extreme", "3894473=4,0 331A61A=3,1 381627A=6,0 4816774=4,1", 810),
        ("extreme", "4A11329=0,4 A124931=1,3 294A131=3,1 1324A19=0,4", 810),
        ("duel", "67128=1,3 12687=1,3 67821=1,3 81672=2,2", 247),
    ],
)
def test_rows_that_are_slow_to_reason_about_give_a_fact_in_time(level, typed, most_slices):
    """A slice is up to 3.2 ms of a board's time, by the solver's own estimate."""
    rules, history = LEVELS[level], rows(typed)
    reasoner = Reasoner(Workspace())
    reasoner.start(rules, history, lambda *claim: False)
    assert finish(reasoner) <= most_slices
    proof = [history[row] for row in reasoner.fact[3]]
    assert reasoner.fact[:3] in {fact[:3] for fact in deduce(rules, proof)}


def ignores(guess, kind, colour, slot):
    return {
        "absent": colour in guess,
        "present": colour not in guess and 0 not in guess,
        "at": guess[slot or 0] not in (0, colour),
        "not at": guess[slot or 0] == colour,
    }[kind]


@pytest.mark.parametrize("rules", SMALL, ids=repr)
def test_hindsight_finds_the_first_row_that_ignored_a_fact(rules):
    hindsight = Hindsight(Workspace())
    for history in games(rules):
        hindsight.start(rules, history)
        finish(hindsight)
        for row, (guess, _) in enumerate(history):
            truth = BruteForce(rules, history[:row])
            if ignored := {claim for claim in truth.facts if ignores(guess, *claim)}:
                assert hindsight.row == row and hindsight.fact[:3] in ignored
                truth.check(hindsight.fact)
                break
        else:
            assert (hindsight.row, hindsight.fact) == (None, None)


@pytest.mark.parametrize("rules", SMALL, ids=repr)
def test_suspects_are_the_rows_without_which_a_code_fits(rules):
    suspects, rng = Suspects(Workspace()), random.Random(1)
    for history in games(rules, 12):
        for _ in range(3):  # true clues, then one changed, then two
            suspects.start(rules, history)
            finish(suspects)
            others = [history[:row] + history[row + 1 :] for row in range(len(history))]
            assert suspects.rows == tuple(n for n, h in enumerate(others) if survivors(rules, h))
            if history:
                row = rng.randrange(len(history))
                history[row] = history[row][0], 16 * rng.randrange(4) + rng.randrange(4)


@pytest.mark.parametrize("steps", [1, 20, 60, 10**4])
@pytest.mark.parametrize("restarted", [False, True])
def test_a_search_survives_a_reason_in_its_buffers(steps, restarted):
    rules, history = LEVELS["hard"], rows("123456=1,2 447789=0,2")
    space = Workspace()
    search, reasoner = Search(space), Reasoner(space)
    search.start(rules, history, True)
    any(search.step() for _ in range(steps))
    reasoner.start(LEVELS["classic"], rows("1122=0,0"), lambda *claim: False)
    finish(reasoner)
    if restarted:
        search.start(rules, history, True)
    finish(search)
    assert (bytes(search.guess[:6]), search.remaining) == advise(rules, history)


def test_a_count_is_kept_through_a_reason_but_a_sample_is_not():
    rules, history = LEVELS["hard"], rows("123456=1,2 447789=0,2")
    space = Workspace()
    search, reasoner = Search(space), Reasoner(space)
    search.start(rules, history, False, 5)
    finish(search)
    reasoner.start(rules, history, lambda *claim: False)
    finish(reasoner)
    with pytest.raises(RuntimeError, match="sample"):
        search.fitting_code(0, bytearray(6))
    search.start(rules, history, False)
    assert finish(search) < 4 and search.remaining == len(survivors(rules, history))


def test_a_reason_survives_a_search_in_its_buffers_and_can_be_cancelled():
    rules, history = LEVELS["duel"], rows("52368=2,1 77456=2,0")
    space = Workspace()
    search, reasoner = Search(space), Reasoner(space)
    reasoner.start(rules, history, lambda *claim: False)
    assert not any(reasoner.step() for _ in range(20))
    search.start(LEVELS["hard"], rows("123456=1,2"), True)
    finish(search)
    finish(reasoner)
    assert reasoner.fact == ("not at", 6, 0, (0, 1))
    reasoner.start(rules, history, lambda *claim: False)
    reasoner.cancel()
    assert reasoner.step() and reasoner.fact is None


def test_reasons_load_only_when_asked_for_and_without_the_counting():
    program = """
import sys
from codebreaker_core import rules, solver
def loaded(): print(*sorted(name.split(".")[2] for name in sys.modules if ".solver." in name))
loaded()
solver.deduce(rules.LEVELS["easy"], [])
loaded()
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["", "deductions placing proving reasons workspace"]
