"""`codebreaker solve`, from its arguments to what it prints."""

import argparse
import json
import re
import shlex

import pytest

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.solver import advise
from codebreaker_host import solve
from codebreaker_host.support.errors import UserError
from tests import ROOT
from tests.core.solver.reference import rows, survivors

# The true clues for the secret 3456.
GAME = ["1123=0,1", "2445=1,1", "4536=1,3", "3465=2,2", "6543=0,4", "3356=3,0"]


@pytest.fixture
def command(capsys):
    def run(line):
        parser = argparse.ArgumentParser()
        solve.add_arguments(parser)
        status = solve.run(parser.parse_args(shlex.split(line)))
        printed = capsys.readouterr().out
        return status, json.loads(printed) if "--json" in line else printed

    return run


def test_the_advice_is_the_solvers(command):
    status, advice = command("--json --level medium 13546=2,2 1.3..=2,0")
    history = rows("13546=2,2 1.3..=2,0")
    counts = [len(survivors(LEVELS["medium"], history[:played])) for played in (1, 2)]
    assert status == 0
    assert advice["rules"] == {"pegs": 5, "colours": 8, "repeats": 1}
    assert advice["rows"] == [
        {"guess": "13546", "exact": 2, "misplaced": 2, "remaining": counts[0]},
        {"guess": "1.3..", "exact": 2, "misplaced": 0, "remaining": counts[1]},
    ]
    [(guess, _)] = rows(advice["guess"] + "=0,0")
    assert (guess, advice["remaining"]) == advise(LEVELS["medium"], history)
    assert advice["probe"] == (guess not in survivors(LEVELS["medium"], history))
    assert (advice["least_mistakes"], advice["suspect_rows"]) == (0, [])


def test_a_guess_that_cannot_be_the_code_is_called_a_probe(command):
    assert "1123 (red red yellow blue). It could be the code." in command("")[1]
    assert (
        "360 codes fit. Try 1123 (red red yellow blue). It is a probe" in command("--level EASY")[1]
    )


def test_the_last_code_is_named(command):
    status, printed = command(" ".join(GAME))
    assert status == 0
    assert printed.endswith("The code is 3456 (blue orange violet green).\n")


@pytest.mark.parametrize(
    "row",
    [
        "1a.9384=1,2",
        "red,pink,.,grey,blue,black,orange=1,2",
        "RED Pink . gray BLUE black Orange=1,2",
        "'red pink . grey blue black orange = 1, 2'",
        "RePi.GyBuBkOr=1,2",
        "re-PI-__-gy-bu-bk-or=1,2",
        "1,10,.,9,3,8,4=1,2",
        "red,A,.,Gy,3,BLACK,or=1,2",
    ],
)
def test_every_way_to_write_a_row(command, row):
    assert command(f"--json --level extreme {row}") == command("--json --level extreme 1A.9384=1,2")


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--pegs 6", Rules(6, 6, 30, 6)),
        ("--pegs 3 --colors 10 --repeats 2", Rules(3, 10, 30, 2)),
        ("--level hard --pegs 5 --colours 4", Rules(5, 4, 30, 2)),
        ("--level easy --repeats 9", Rules(4, 6, 30, 4)),
    ],
)
def test_house_rules(command, flags, rules):
    _, advice = command(f"--json {flags}")
    assert list(advice["rules"].values()) == [rules.pegs, rules.colours, rules.max_repeats]
    assert advice["remaining"] == len(survivors(rules, []))


@pytest.mark.parametrize("mistyped", range(len(GAME)))
def test_a_mistyped_row_is_among_the_suspects(command, mistyped):
    game = GAME[:]
    game[mistyped] = game[mistyped][:5] + "0,0"
    status, advice = command("--json " + " ".join(game))
    others = [" ".join(game[:row] + game[row + 1 :]) for row in range(len(game))]
    expected = [n for n, rest in enumerate(others, 1) if survivors(LEVELS["classic"], rows(rest))]
    assert (status, advice["guess"], advice["remaining"]) == (1, None, 0)
    assert advice["suspect_rows"] == expected
    assert mistyped + 1 in expected


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("1123=0,1 3456=3,1", "Row 2 may be mistyped."),
        ("1111=1,0 2222=1,0 1111=0,0", "One of rows 1, 3 may be mistyped."),
        (
            "1111=1,0 3333=1,0 1111=0,0 2222=1,0 2222=0,0",
            "At least 2 rows may be mistyped. Check rows 1, 3, 4, 5.",
        ),
        ("1234=3,1 2345=3,1 3456=3,1", "At least 3 rows may be mistyped. Check rows 1, 2, 3."),
        ("--level easy 1111=2,0", "They do fit if colours may repeat: --repeats 4"),
    ],
)
def test_contradictions_in_words(command, line, verdict):
    status, printed = command(line)
    assert status == 1
    assert "No code fits" in printed
    assert printed.splitlines()[-1] == verdict


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1123=0,1 1234", 'row 2 ("1234") has no clue'),
        ("1234=2", "has no clue"),
        ("1234=-1,2", "has no clue"),
        ("1234=a,b", "has no clue"),
        ("''", "has no clue"),
        ("=1,1", "has 0 slots, not 4"),
        ("--level classic 12345=1,1", "has 5 slots, not 4"),
        ("--level classic 1237=1,1", "has colour 7 (brown), but there are only 6"),
        ("1230=1,1", 'unknown colour in "1230"'),
        ("red,Teal,red,red=1,1", 'unknown colour in "Teal"'),
        ("1234=3,2", "has 5 marks for 4 pegs"),
        ("1...=0,16", "has 16 marks for 1 peg."),
        ("1234=0,0 " * 31, "30 rows at most, not 31"),
        ("--pegs 8", "pegs must be from 3 to 7, not 8"),
        ("--pegs 0", "pegs must be from 3 to 7, not 0"),
        ("--colours 11", "colours must be from 2 to 10, not 11"),
        ("--repeats 0", "--repeats must be 1 or more"),
        ("--level easy --colours 3", "3 colours with --repeats 1 cannot fill 4 pegs"),
    ],
)
def test_bad_input_names_its_cause(command, line, cause):
    with pytest.raises(UserError, match=re.escape(cause)):
        command(line)


def test_the_examples_in_the_docs_are_what_it_prints(command):
    page = ROOT / "docs" / "solve.md"
    examples = re.findall(r"^\$ codebreaker solve (.*)\n([^$`]+)", page.read_text("utf-8"), re.M)
    assert examples
    for line, printed in examples:
        assert command(line)[1] == printed
