"""`codebreaker solve` takes games as they are found: riddles, pasted rows and tables."""

import io
import json
import shlex
import sys

import pytest

from codebreaker_host import cli

LOCK = "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1"
GAME = "1122=1,0 3344=0,1 6451=1,2"


@pytest.fixture
def solve(capsys, monkeypatch):
    def run(line, piped=b"", status=0):
        content = piped.encode() if isinstance(piped, str) else piped
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        assert cli.main(["solve", *shlex.split(line)]) == status
        printed = capsys.readouterr()
        if status == 2:
            return printed.err
        return json.loads(printed.out) if "--json" in line else printed.out

    return run


@pytest.mark.parametrize(
    ("line", "code"),
    [
        (LOCK, "042"),
        (f"--pegs 3 {LOCK}", "042"),
        (f"--repeats 1 {LOCK}", "042"),
        (f"--palette 0123456789 {LOCK}", "042"),
        ("1. 682 1,0 2. 614 0,1 3. 206 0,2", "042"),
        ("1')' 682=1,0 2')' 614=0,1 3')' 206=0,2", "042"),
        ("123=0,0 456=0,0 789=0,0", "000"),
        ("--pegs 3 --colours 10 123=0,0 456=0,0 789=0,0", "000"),
        ("123 +2 456 0 789 -1 127 +1 193 +1 -1", "923"),
        ("'123 +2', '456 0', '789 -1', '127 +1', '193 +1 -1'", "923"),
        ("123 2 0 456 0 0 789 0 1 127 1 0 193 1 1", "923"),
    ],
)
def test_riddles_are_answered_in_their_own_digits(solve, line, code):
    assert solve(line).endswith(f"The code is {code}.\n")


@pytest.mark.parametrize(
    ("line", "assumed"),
    [
        (LOCK, "3 pegs and the digits 0 to 9."),
        ("12345=1,1", "5 pegs and 6 colours."),
        ("1237=1,1", "4 pegs and 8 colours."),
        ("RYBGO=1,1", "5 pegs and 6 colours."),
        ("red,brown,black,blue,green=1,1", "5 pegs and 8 colours."),
        ("12A=1,1", "3 pegs and 10 colours."),
        ("--colours 7 12345=1,1", "5 pegs."),
        ("--pegs 5 12348=1,1", "8 colours."),
    ],
)
def test_it_says_what_it_assumed(solve, line, assumed):
    assert solve(line).startswith(f"Assumed from the rows: {assumed}")


def test_nothing_is_assumed_of_classic_or_against_an_option(solve):
    assert solve(GAME) == solve(f"--l classic {GAME}") and "Assumed" not in solve(GAME)
    assert "has 3 slots, not 4" in solve(f"--level classic {LOCK}", status=2)
    assert "only 6" in solve("--colours 6 1237=1,1", status=2)


def test_the_toys_tenth_colour_is_still_pink(solve):
    game = "1231231=0,0 4564564=0,0 7897897=0,0"
    advice = solve(f"--json --level extreme --repeats 7 {game}")
    assert (advice["guess"], advice["guess_names"]) == ("A" * 7, ["pink"] * 7)


@pytest.mark.parametrize(
    "pasted",
    [
        "1122=1,0\n3344=0,1\n6451=12",
        "\ufeff1122 1A0B\r\n\r\n3344 0A1B\r\n6451 1A2B\r\n",
        "My game, 3 May\r\rGuess Black White\r1122 1 0\r3344 0 1\r6451 1 2\r",
        "=== Game 12 ===\n1. 1122=1,0\n2. 3344=0,1\n3. 6451=1,2\n",
        "1)1122 b\n2)3344 w\n3)6451 bww\n",
        "Guess 1: 1122 -> 1A0B\nGuess 2: 3344 -> 0A1B\nGuess 3: 6451 -> 1A2B\n",
        "#1 1122: 1,0\n#2 3344: 0,1\n#3 6451: 1,2\n",
        "1\t1122\t1\t0\n2\t3344\t0\t1\n3\t6451\t1\t2\n",
        'guess,exact,misplaced\n"1122",1,0\n"3344",0,1\n"6451",1,2\n,,\n',
        "| # | Guess | Clue |\n|---|---|---|\n| 1 | 1122 | + |\n| 2 | 3344 | - |\n|3|6451|+--|",
        "red red yellow yellow 1,0\nblue blue orange orange 0,1\n6 4 5 1 1 black 2 white\n",
        "- 1122 - 1A0B\n- 3344 - 0A1B\n- 6451 - 1A2B\n",
        "1122 1:0\n3344 0:1\n6451 1:2\n",
        "1. 1122=1,0 2. 3344=0,1 3. 6451=1,2",
    ],
    ids=range(14),
)
def test_a_pasted_game_is_read_as_a_typed_one(solve, pasted):
    typed = solve(f"--json {GAME}")
    assert solve("--json -", pasted) == solve(f"--json {shlex.quote(pasted)}") == typed


@pytest.mark.parametrize(
    "title",
    ["Game 12", "Plan B", "Guess B/W", "Played on 12/31", "4-digit lock", "4 digit code"],
)
def test_a_title_is_named_so_that_no_row_is_lost_in_silence(solve, title):
    assert solve("-", f"{title}\n{GAME}") == f'Taken as a title: "{title}"\n' + solve(GAME)


@pytest.mark.parametrize(
    "row",
    ["RYBX 1A1B", "I123 1 0", "RYBX bww", "RYBX +-", "RYBX 2B", "rde red blue green 1,1"]
    + ["1 rde red blue green 1 black 2 white"],
)
def test_a_mistyped_first_row_is_not_taken_for_a_title(solve, row):
    assert "row 1" in solve("-", f"{row}\n1122 1A0B", status=2)


def test_a_games_file_named_as_a_row_is_sent_to_standard_input(solve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("game.txt", "1122=1,0"):
        (tmp_path / name).write_text(GAME)
    assert "solve - < game.txt" in solve("game.txt", status=2)
    assert "256 codes fit" in solve("1122=1,0")


@pytest.mark.parametrize(
    ("line", "guess"), [("1. 2 3=1,0", "1.23"), ("--level hard 1. 1122=1,0", "1.1122")]
)
def test_a_peg_and_a_gap_are_not_taken_for_a_number(solve, line, guess):
    assert solve(f"--json {line}")["rows"][0]["guess"] == guess


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("1122 2B", '"2B" could mean 0,2 or 2,0'),
        ("1122 w r y g o r w", '"1122=w r y g o=r w" or "1122=w r y g o r=w"'),
        ("1.1122=1,0\n2.3344=0,1", "the number of a row, or a peg and a gap"),
        ("Guess White Black\n1122 1 0", "misplaced pegs first or its exact ones"),
        ("ReYeBuOrOrOr=1,0\n1=1,0", 'row 2 ("1=1,0") has 1 slot, not 6'),
        ("682 1,0\n61 0,1", 'row 2 ("61 0 1") has 2 slots, not 3'),
        ("682=3,2", "has 5 marks for 3 pegs"),
        ("1122 1,0\nand then\n3344 0,1", 'row 2 ("and then")'),
        ("12x2 1,0\n3344 0,1", 'unknown colour in "12x2"'),
        ("1122\n3344 0,1", 'row 1 ("1122") has no clue'),
        ("682: one number is correct and well placed", "682=1,0  one number is correct"),
        ("738=nothing is correct 614=one is wrongly placed", "738=0,0  nothing is correct"),
        ("", "no row was found"),
        ("Only a title", "no row was found"),
        ("1122 1,0".encode("utf-16"), "Save it as UTF-8"),
        ("1122 1,0\n" * 31, "30 rows at most"),
        ("1122 1,0 " * 31, "30 rows at most"),
        ("b " * 9000, "400 words at most"),
    ],
    ids=range(18),
)
def test_a_refusal_names_its_cause(solve, pasted, cause):
    assert cause in solve("-", pasted, status=2)
