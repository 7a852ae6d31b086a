"""`codebreaker solve` reads games as people write them, and gives its reasons."""

import json
import random
import re
import shlex

import pytest

from codebreaker_core.rules import LEVELS, Rules
from codebreaker_core.solver import deduce
from codebreaker_host import cli
from codebreaker_host.solve import read_history
from codebreaker_host.support import colours
from codebreaker_host.support.errors import UserError
from tests.core.solver.reference import rows

PALETTE = "--palette red,green,blue,yellow,white,black"


@pytest.fixture
def solve(capsys):
    def run(line, status=0):
        assert cli.main(["solve", *shlex.split(line)]) == status
        printed = capsys.readouterr()
        if status == 2:
            return printed.err
        return json.loads(printed.out) if "--json" in line else printed.out

    return run


def read(typed, level="classic"):
    return read_history(LEVELS[level], shlex.split(typed))


ONE_AND_TWO = """12 | 1A2B | 1a2b | 2B1A | A1B2 | 1A 2B | 1A-2B | １Ａ２Ｂ
    | 1B2W | 2w1b | B1W2 | 1b,2w | bww | WBW | bww. | bww- | b w w | 1R2W | 1B2C | bcc
    | +-- | -+- | +−− | +1-2 | 1+2- | -2 +1
    | ●○○ | ○●○· | ●○○✗ | ✓✗↔↔ | ●1 ○2 | ○2●1 | 1● 2○ | ✓1 ↔2 | ↔✓↔ | ⚫️⚪️⚪️
    | 1/2 | 1 2 | 1-2 | 1:2 | 1;2 | (1, 2) | 1，2
    | 1 black 2 white | 2 Cows and 1 Bull | 1 exact, 2 misplaced | black,white,white
    | 1 right place, 2 wrong place"""


@pytest.mark.parametrize("clue", [clue.strip() for clue in ONE_AND_TWO.split("|")])
def test_every_way_to_write_a_clue_with_or_without_quotes(clue):
    game = f"1236={clue} red red 2 2 = {clue} 4 5 6 1={clue}"
    assert read(game) == read(f"'{game}'") == rows("1236=1,2 1122=1,2 4561=1,2")


@pytest.mark.parametrize("exact", range(5))
def test_every_clue_in_each_notation(exact):
    for misplaced in range(5 - exact):
        spellings = [
            form.format(e=exact, m=misplaced)
            for form in ("{e}A{m}B", "{m}B{e}A", "{e}B{m}W", "{e}b{m}c", "●{e} ○{m}", "+{e}-{m}")
        ]
        spellings += [
            (good * exact + near * misplaced).ljust(4 * padded, ".") or "none"
            for good, near in ("bw", "+-", "●○", "✓↔")
            for padded in (0, 1)
        ]
        for clue in spellings:
            assert read(f"1111=+ 1236={clue}")[1:] == rows(f"1236={exact},{misplaced}"), clue


@pytest.mark.parametrize(
    ("level", "typed", "meant"),
    [
        ("classic", "RYBG rybg R,Y,B,G R-y-B-g RYBuGn re,yel,bl,gr [1,2,3,6] 🔴🟡🔵🟢", "1236"),
        ("classic", "red,purple,green,blue RedPurpleGreenBlue RPGB r,Pu,g,b RVGB", "1563"),
        ("classic", "червено,жълто,синьо,зелено красная,жёлтая,синяя,зеленая", "1236"),
        ("classic", "BRGY brgy BrGy", "3162"),
        ("classic", "ORYV oryv OrRYV or,r,y,v", "4125"),
        ("classic", "1__4 R..O Re____Or 1,_,·,4", "1..4"),
        ("medium", "RYBkGBu R,Y,K,G,Bu red,yellow,navy,green,blu ReYeSkGnBu r,y,sky,g,3", "12863"),
        ("extreme", "PRYOVWhCy pink,r,y,o,purple,white,cyan", "A124597"),
    ],
)
def test_every_way_to_write_pegs(level, typed, meant):
    for pegs in typed.split():
        assert read(f"{pegs}=1,1", level) == rows(f"{meant}=1,1"), pegs


@pytest.mark.parametrize(
    "game",
    [
        "1236:1,2 1122:0",
        "1236=●○○✗ 1122=✗✗✗✗",
        "'1236 -> bww' '1122 → nothing'",
        "'1236=1,2;1122=0,0;'",
        "'1236=1,2,\n1122=....\n'",
    ],
)
def test_other_ways_to_part_pegs_clues_and_rows(game):
    assert read(game) == rows("1236=1,2 1122=0,0")


def test_digits_labels_and_names_run_together_as_ever():
    """The first spellings that were accepted: no later one may change what a row of them means."""
    names = "gray red yellow blue orange violet green brown black grey pink"
    spellings = dict(zip(names.split(), [9, *range(1, 11)], strict=True))
    for words in re.findall("..", "__reyebuorvignbrbkgypi"), ".123456789a":
        spellings |= {word: colour for colour, word in enumerate(words)}
    rng = random.Random(1)
    for _ in range(400):
        rules = Rules(rng.randint(3, 7), rng.randint(3, 10), 30, 7)
        usable = [word for word, colour in spellings.items() if colour <= rules.colours]
        words = rng.choices(usable, k=rules.pegs)
        typed = "".join(word + rng.choice(["", "", "", "", *",/+- "]) for word in words)
        typed = "".join(rng.choice([letter, letter.upper()]) for letter in typed)
        history = read_history(rules, f"{typed}=0,0 {typed}=0,0".split())
        assert history == [(bytes(map(spellings.get, words)), 0)] * 2, typed


def test_rows_may_stand_on_both_sides_of_an_option(solve):
    assert solve("1236=1,2 --why 1122=0,1") == solve("--why 1236=1,2 1122=0,1")
    with pytest.raises(SystemExit):
        solve("1236=1,2 --wyh 1122=0,1")


@pytest.mark.parametrize(
    "line",
    [
        "--palette rgbywk WWRK=0,2",
        "--palette КЖСЗОФ оокф=0,2",
        "--palette लाल,हरा,नीला,पीला,सफ़ेद,काला सफेद,सफ़ेद,लाल,काला=0,2",
        "--palette а,б,в,г,тёмный,е темный,тёмный,а,е=0,2",
    ],
)
def test_a_palette_is_read_in_any_case_and_with_or_without_its_dots(solve, line):
    assert solve(f"--json {line}")["remaining"] == 222


def test_an_abbreviated_option_still_works(solve):
    assert solve("--json --p 5")["rules"]["pegs"] == 5


@pytest.mark.parametrize(
    ("line", "meanings"),
    [
        ("1236=2B", '"2B" could mean 0,2 or 2,0'),
        ("1236=1A1B 1245=B", '"B" could mean 0,1 or 1,0'),
        ("1236=xoo", "could mean 1,2 or 2,1"),
        ("1236=-", "could mean 0,0 or 0,1"),
        ("1236=----", "could mean 0,0 or 0,4"),
        ("--level medium RYBGO=1,2", '"B" could mean blue, brown or black'),
        ("--level hard r,y,gr,o,v,r=1,2", '"Gr" could mean green or grey'),
        ("--level extreme sky,1,1,1,1,1,1=1,2", "could mean black or pink"),
        ("--level hard white,1,1,1,1,grey=1,2", '"white" and "grey" could be one colour or two'),
        ("--colours 10 5071=1,1 A123=0,1", '"0" and "a" could be one colour or two'),
        ("0123=1,1", "write . for a gap, or number the colours from 0 with --palette 012345."),
        (f"{PALETTE} RGBY=1,1", '"B" could mean blue or black'),
        ("--palette brown,bronze,red br,red,red,red=1,1", "could mean brown or bronze"),
    ],
)
def test_what_could_mean_two_things_is_refused(solve, line, meanings):
    message = solve(line, 2)
    assert "ambiguous" in message and meanings in message


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        *((f"1236={clue}", "has no clue") for clue in ("", "123", "1A2A", "1A2W", "1b2", "-1b2w")),
        ("1236=1,2,1", "has no clue"),
        ("1236=1,2=1,2", "row 2"),
        ("1236=bbwww", "has 5 marks for 4 pegs"),
        ("--pegs 4 ORRYG=1,1", "has 5 slots, not 4"),
        ("ORYE=1,1", "has 2 slots, not 4"),
        ("1236=1B 2W 123=1,1", 'row 2 ("123=1,1") has 3 slots'),
        ("white,white,red,black=0,2", "--palette"),
        (f"{PALETTE} orange,red,red,red=0,2", "Use red, green, blue, yellow, white, black, or ."),
        (f"{PALETTE} --colours 8", "--palette has 6 colours, but --colours says 8"),
        ("--palette red", "2 to 10 names with commas between, not 1"),
        ("--palette ''", "not 0"),
        ("--palette ABCDEFGHIJK", "not 11"),
        ("--palette red,blue,RED", 'has "red" twice'),
        ("--palette red,.", "cannot have a colour called '.'"),
        ("--palette red," + "x" * 31, "30 characters at most"),
        ("1 " * 101 + "=1,1", "100 words at most"),
        ("1" * 20_001, "20,000 characters at most"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_names_its_cause(solve, line, cause):
    assert cause in solve(line, 2)


def test_any_jumble_is_read_or_refused_with_a_message():
    pieces = [*"1230aAbBwW+-=,.;: ●○_ß²٣", "red", "1236=", "1236="]
    rng, outcomes = random.Random(1), set()
    for _ in range(600):
        try:
            history = read_history(LEVELS["classic"], ["".join(rng.choices(pieces, k=3))])
            assert all(len(guess) == 4 and max(guess) <= 6 for guess, _ in history)
            outcomes.add("read")
        except UserError as error:
            assert re.match(r'row \d \(".*"\) (has|is ambiguous)', str(error))
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    ("palette", "pegs"),
    [
        ("red,green,blue,yellow,white,black", "white,white,red,black WWRK WhWhReBk 5516"),
        ("'Red Green Blue Yellow White Black'", "WHITEwhiteredblack"),
        ("'red, green, blue, yellow, light blue, purple'", "'light blue Light-Blue red violet'"),
        ("червен,жълт,син,зелен,бял,черен", "БЯЛ,б,червен,черен"),
        ("लाल,पीला,नीला,हरा,सफ़ेद,काला", "सफ़ेद,सफ़ेद,लाल,काला"),
        ("ABCDEF", "EEAF eeaf"),
        ("012345", "4405"),
    ],
)
def test_another_sets_colours_are_read_and_answered_in(solve, palette, pegs):
    usual = solve("--json 5516=0,2")
    [typed] = shlex.split(palette)
    names = list(typed) if typed.isalnum() else re.split(", ?" if "," in typed else " ", typed)
    for row in shlex.split(pegs):
        advice = solve(f"--json --palette {palette} {row}=0,2")
        assert advice.keys() == usual.keys() and advice["remaining"] == usual["remaining"]
        assert advice["guess_names"] == [names[int(digit) - 1] for digit in usual["guess"]]
        # The answer can be typed back in.
        again = solve(f"--json --palette {palette} {advice['guess']}=4,0")
        assert again["guess_names"] == advice["guess_names"]


def test_a_palette_sets_the_number_of_colours(solve):
    assert solve("--json --palette tea,milk,rum")["remaining"] == 3**4


def test_bulls_and_cows_with_the_digit_zero(solve):
    game = "--colours 10 --repeats 1 5071=1,1"
    assert re.search(r"5071 .*\n720 codes fit\. Try \d{4}\. It", solve(game))
    assert solve(f"{game} 1089=4A0B").endswith("The code is 1089.\n")
    assert "0 is in slot 2" in solve(f"--why {game} 1089=4A0B")


def test_a_name_added_to_the_table_is_understood(monkeypatch):
    monkeypatch.setitem(colours.OTHER_NAMES, "red", ("червен", "लाल"))
    assert read("ЧЕРВЕН,लाल,blue,blue=1,1") == rows("1133=1,1")


def test_why_adds_the_deductions_to_the_json(solve):
    game = "1122=0,0 3344=0,1 3355=0,0"
    advice = solve(f"--json --why {game}")
    facts = advice.pop("deductions")
    assert advice == solve(f"--json {game}")
    assert len(facts) == len(list(deduce(LEVELS["classic"], rows(game))))
    assert facts[0] == {"kind": "absent", "colour": "red", "slot": None, "rows": [1]}
    assert {"kind": "at", "colour": "green", "slot": 4, "rows": [1, 2, 3]} in facts


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("1236=1,2", "Nothing is certain yet"),
        ("--colours 4 --repeats 1", "Red, yellow, blue and orange are in the code: by the rules."),
        (f"{PALETTE} white,white,red,black=0,2", "White is not in slot 1 or 2; red is not"),
    ],
)
def test_why_in_words(solve, line, said):
    assert said in solve(f"--why {line}")


def test_why_proves_nothing_from_a_contradiction(solve):
    assert solve("--why 1111=1,0 1111=0,0", 1) == solve("1111=1,0 1111=0,0", 1)
