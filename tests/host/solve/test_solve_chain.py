"""`solve --list` and `--why`, checked against a plain search of every code."""

import json
import random

import pytest

from codebreaker_core.rules import Rules
from codebreaker_core.scoring import score
from codebreaker_host import cli
from codebreaker_host.solve.advice import codes_that_fit, proofs_from
from codebreaker_host.solve.chain import chain_of
from codebreaker_host.solve.palette import Palette
from tests.core.solver.reference import survivors


def game(seed):
    rng = random.Random(seed)
    rules = Rules(rng.randint(3, 4), rng.randint(4, 5), 30, rng.randint(1, 3))
    secret = rules.secret_at(rng.randrange(rules.secret_count()))
    slots = range(rules.colours + 1)
    guesses = [bytes(rng.choices(slots, k=rules.pegs)) for _ in range(rng.randint(1, 6))]
    return rules, [(guess, score(secret, guess)) for guess in guesses if any(guess)]


@pytest.mark.parametrize("seed", range(30))
def test_the_list_is_every_code_that_fits(seed):
    rules, history = game(seed)
    palette = Palette(rules.colours)
    expected = sorted(map(palette.write, survivors(rules, history)))
    assert codes_that_fit(rules, history, palette) == expected


@pytest.mark.parametrize("seed", range(30))
def test_each_step_follows_from_its_rows_and_the_steps_above(seed):
    rules, history = game(seed)
    proofs, said = proofs_from(rules, history), []

    def left(rows, facts):
        codes = survivors(rules, [history[row] for row in rows])
        return [code for code in codes if all(fact.holds_for(code) for fact in facts)]

    for facts, rows, uses_earlier_steps in chain_of(rules, history, proofs):
        codes = left(rows, said if uses_earlier_steps else [])
        assert codes and all(fact.holds_for(code) for fact in facts for code in codes)
        said += facts
    assert left([], said) == left([], proofs), "the chain leaves out something that was proved"


def test_the_lock_riddle_takes_five_steps(capsys):
    assert cli.main(["solve", "--why", "682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]) == 0
    assert capsys.readouterr().out.splitlines()[7:] == [
        "8 is out: row 4.",
        "6 is not in slot 1: row 2.",
        "6 is out; 2 is in slot 3: row 1, with the above.",
        "0 is in slot 1: row 3, with the above.",
        "4 is in slot 2: row 2, with the above.",
        "The code is 042.",
    ]


def test_the_list_stops_at_its_limit_and_says_so(capsys):
    cli.main(["solve", "--list"])
    assert "The list stops at 1,000 codes.\n1,296 codes fit." in capsys.readouterr().out
    cli.main(["solve", "--list", "--json"])
    codes = json.loads(capsys.readouterr().out)["codes"]
    assert codes[:2] == ["1111", "1112"] and len(set(codes)) == 1000
