"""The solver under MicroPython: the same answers, with the heap locked in every step."""

import random

import pytest

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.scoring import score
from codebreaker_core.solver import advise, deduce
from codebreaker_host.bench.solver import STYLES, careless_game
from codebreaker_host.boards.micropython import start_micropython
from codebreaker_host.drive.firmware import CORE
from tests.core.solver.reference import rows

PROGRAM = """
import micropython
from codebreaker_core.rules import Rules
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace

def main(questions):
    search = Search(Workspace())
    for fields, history in questions:
        rules = Rules(*fields)
        for want_guess in (False, True):
            search.start(rules, history, want_guess)
            micropython.heap_lock()
            while not search.step():
                pass
            micropython.heap_unlock()
        print(search.remaining, list(search.guess[: rules.pegs]) if search.remaining else [])
"""


@pytest.fixture
def printed_by(micropython, tmp_path):
    def run(source):
        (tmp_path / "script.py").write_text(source)
        process = start_micropython(
            f"import sys; sys.path.append({str(tmp_path)!r}); import script", 2048
        )
        printed = process.communicate()[0]
        assert process.returncode == 0, printed
        return printed.splitlines()

    return run


def questions():
    rng = random.Random(1)
    for rules in [*LEVELS.values(), Rules(3, 2, 30, 2), Rules(7, 10, 30, 7)]:
        for style, length in zip(STYLES, (2, 30, 21, 11, 4, 3, 1), strict=True):
            yield rules, careless_game(rules, style, length, rng)
        # A game by the solver's own advice stays in the tree, or leaves the book on the way.
        secret, history, guess = rules.secret_at(rng.randrange(rules.secret_count())), [], None
        while guess != secret:
            yield rules, history
            guess = advise(rules, history)[0]
            history = history + [(guess, score(secret, guess))]
    yield LEVELS["extreme"], rows("A6352.7=1,2 1262453=1,2 2862614=2,1")
    yield LEVELS["hard"], rows("123456=1,0 123456=0,1")


def test_the_same_answers_and_no_step_allocates(printed_by):
    asked = list(questions())
    answers = [advise(rules, history) for rules, history in asked]
    plain = [(rules.fields(), history) for rules, history in asked]
    assert printed_by(f"{PROGRAM}main({plain})") == [
        f"{remaining} {list(guess or b'')}" for guess, remaining in answers
    ]


def test_the_same_deductions(printed_by):
    rng = random.Random(1)
    asked = [
        (rules, careless_game(rules, style, length, rng))
        for rules in (LEVELS["easy"], LEVELS["duel"], LEVELS["extreme"])
        for style, length in (("single", 30), ("near", 4), ("gaps", 11))
    ]
    plain = [(rules.fields(), history) for rules, history in asked]
    assert printed_by(f"""
from codebreaker_core.rules import Rules
from codebreaker_core.solver import deduce
for fields, history in {plain}:
    print(list(deduce(Rules(*fields), history)))
""") == [str(list(deduce(rules, history))) for rules, history in asked]


def test_the_modules_load_one_at_a_time(printed_by):
    loaded = printed_by("""
import sys
from codebreaker_core import compat, rules, solver
for name in solver.MODULES:
    before = set(sys.modules)
    __import__(name)
    print([new for new in sys.modules if new not in before and "." in new] == [name])
""")
    files = {path.stem for path in (CORE / "solver").glob("*.py")}
    on_demand = {"placing", "proving", "reasons", "deductions", "hindsight", "suspects", "study"}
    on_demand |= {"junior_study"}
    assert loaded == ["True"] * len(files - {"__init__", "workspace"} - on_demand)
