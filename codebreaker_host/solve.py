"""`codebreaker solve`: advice on a game that is played elsewhere."""

import argparse
import json
import re
from itertools import combinations
from typing import Any

from codebreaker_core.rules import LEVELS, MAX_ROWS, Rules
from codebreaker_core.scoring import exact, misplaced, score
from codebreaker_core.solver import advise
from codebreaker_core.solver.search import Search
from codebreaker_core.solver.workspace import Workspace
from codebreaker_host.colours import DIGITS, LABELS, NAMES
from codebreaker_host.errors import UserError

History = list[tuple[bytes, int]]

_DIGITS = "." + DIGITS
_NAMES = ("", *NAMES)
_LABELS = ("__", *LABELS)
# Names come first, so that "red" is not read as the label "re" and a stray letter.
_PEGS = {"gray": _NAMES.index("grey")} | {
    word.lower(): colour
    for words in (_NAMES, _LABELS, _DIGITS)
    for colour, word in enumerate(words)
    if word
}
_PEG = re.compile("|".join(map(re.escape, _PEGS)))
_ROW = re.compile(r"([^=]*)=\s*([0-9]{1,2})\s*,\s*([0-9]{1,2})\s*")
_FORM = "Write a row as PEGS=EXACT,MISPLACED, such as 1123=0,2 or red,red,yellow,blue=0,2."
# Every set of this many rows is tried as the mistyped ones. Three would be 4,060 counts.
_MOST_MISTAKES = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "played",
        nargs="*",
        metavar="ROW",
        help="PEGS=EXACT,MISPLACED. A peg is 1-9, A, a colour's name or label, or . for a gap",
    )
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, default="classic", help="default: classic"
    )
    house = parser.add_argument_group("house rules, in place of the level's")
    house.add_argument("--pegs", type=int, metavar="N", help="3 to 7")
    house.add_argument("--colours", "--colors", type=int, metavar="N", help="2 to 10")
    house.add_argument(
        "--repeats", type=int, metavar="N", help="how often one colour may stand in the code"
    )
    parser.add_argument("--json", action="store_true", help="print the advice as JSON")


def run(arguments: argparse.Namespace) -> int:
    """Returns 1 if the clues contradict each other."""
    rules = _chosen_rules(arguments)
    advice = _advice(rules, read_history(rules, arguments.played))
    print(json.dumps(advice) if arguments.json else _in_words(advice))
    return 0 if advice["remaining"] else 1


def _chosen_rules(arguments: argparse.Namespace) -> Rules:
    level = LEVELS[arguments.level]
    pegs = level.pegs if arguments.pegs is None else arguments.pegs
    colours = level.colours if arguments.colours is None else arguments.colours
    repeats = arguments.repeats
    if repeats is None:
        # A level with free repeats keeps them free when it gets more pegs.
        repeats = pegs if level.max_repeats == level.pegs else level.max_repeats
    elif repeats < 1:
        raise UserError(f"--repeats must be 1 or more, not {repeats}. 1 means no colour twice.")
    try:
        return Rules(pegs, colours, MAX_ROWS, min(repeats, pegs))
    except ValueError as error:
        raise UserError(str(error).replace("max_repeats", "--repeats")) from error


def read_history(rules: Rules, words: list[str]) -> History:
    """A row ends with the word that holds its clue, so names need no quotes around them."""
    history: History = []
    typed = ""
    for place, word in enumerate(words, 1):
        typed = f"{typed} {word}".strip()
        if "=" in word or place == len(words):
            try:
                history.append(_read_row(rules, typed))
            except ValueError as error:
                raise UserError(f'row {len(history) + 1} ("{typed}") {error}') from error
            typed = ""
    if len(history) > MAX_ROWS:
        raise UserError(f"a game has {MAX_ROWS} rows at most, not {len(history)}.")
    return history


def _read_row(rules: Rules, typed: str) -> tuple[bytes, int]:
    parts = _ROW.fullmatch(typed)
    if not parts:
        raise ValueError(f"has no clue that can be read. {_FORM}")
    guess = b"".join(map(_read_pegs, re.findall(r"[^\s,/+-]+", parts[1])))
    if len(guess) != rules.pegs:
        raise ValueError(
            f"has {_some(len(guess), 'slot')}, not {rules.pegs}."
            " Check the row, or choose other rules with --level or --pegs."
        )
    if max(guess) > rules.colours:
        raise ValueError(
            f"has colour {max(guess)} ({_NAMES[max(guess)]}), but there are only {rules.colours}."
            " Check the row, or choose other rules with --level or --colours."
        )
    in_place, elsewhere, placed = int(parts[2]), int(parts[3]), len(guess) - guess.count(0)
    if in_place + elsewhere > placed:
        raise ValueError(f"has {_some(in_place + elsewhere, 'mark')} for {_some(placed, 'peg')}.")
    return guess, 16 * in_place + elsewhere


def _read_pegs(word: str) -> bytes:
    if word == "10":
        return bytes([10])
    found = _PEG.findall(word.lower())
    if "".join(found) != word.lower():
        known = ", ".join(f"{_DIGITS[n]} {_LABELS[n]} {_NAMES[n]}" for n in range(1, len(_NAMES)))
        raise ValueError(f'has an unknown colour in "{word}". Use {known}, or . for a gap.')
    return bytes(_PEGS[peg] for peg in found)


def _count(rules: Rules, history: History) -> int:
    search = Search(Workspace())
    search.start(rules, history, False)
    while not search.step():
        pass
    return search.remaining


def _suspects(rules: Rules, history: History) -> tuple[int, list[int]]:
    """The fewest rows that must be wrong, and the numbers of the rows that can be among them."""
    numbers = range(1, len(history) + 1)
    for mistakes in range(1, _MOST_MISTAKES + 1):
        suspects: set[int] = set()
        for wrong in combinations(numbers, mistakes):
            if _count(rules, [history[number - 1] for number in numbers if number not in wrong]):
                suspects.update(wrong)
        if suspects:
            return mistakes, sorted(suspects)
    return _MOST_MISTAKES + 1, list(numbers)


def _advice(rules: Rules, history: History) -> dict[str, Any]:
    guess, remaining = advise(rules, history)
    mistakes, suspects = (0, []) if guess else _suspects(rules, history)
    free = Rules(rules.pegs, rules.colours, rules.rows, rules.pegs)
    return {
        "rules": {"pegs": rules.pegs, "colours": rules.colours, "repeats": rules.max_repeats},
        "rows": [
            {
                "guess": _typed(row),
                "exact": exact(clue),
                "misplaced": misplaced(clue),
                "remaining": _count(rules, history[:number]),
            }
            for number, (row, clue) in enumerate(history, 1)
        ],
        "remaining": remaining,
        "guess": guess and _typed(guess),
        "guess_names": guess and [_NAMES[peg] for peg in guess],
        "probe": guess is not None and not _could_be_the_code(rules, history, guess),
        "least_mistakes": mistakes,
        "suspect_rows": suspects,
        "fits_free_repeats": bool(remaining or _count(free, history)),
    }


def _could_be_the_code(rules: Rules, history: History, code: bytes) -> bool:
    return not rules.secret_fault(code) and all(score(code, row) == clue for row, clue in history)


def _in_words(advice: dict[str, Any]) -> str:
    pegs, colours, repeats = advice["rules"].values()
    limit = {1: "no colour twice", pegs: "free repeats"}.get(repeats, f"a colour up to {repeats}x")
    lines = [f"{pegs} pegs, {colours} colours, {limit}"]
    for number, row in enumerate(advice["rows"], 1):
        clue = f"{row['exact']} exact, {row['misplaced']} misplaced"
        lines.append(f"{number:2}  {row['guess']}  {clue}  {row['remaining']:,} left")
    return "\n".join(lines + (_next_move(advice) if advice["guess"] else _contradiction(advice)))


def _next_move(advice: dict[str, Any]) -> list[str]:
    guess = f"{advice['guess']} ({' '.join(advice['guess_names'])})"
    if advice["remaining"] == 1:
        return [f"The code is {guess}."]
    kind = "It is a probe: it cannot be the code." if advice["probe"] else "It could be the code."
    return [f"{advice['remaining']:,} codes fit. Try {guess}. {kind}"]


def _contradiction(advice: dict[str, Any]) -> list[str]:
    mistakes, suspects = advice["least_mistakes"], advice["suspect_rows"]
    numbers = ", ".join(map(str, suspects))
    lines = ["No code fits these clues."]
    if len(suspects) == 1:
        lines.append(f"Row {numbers} may be mistyped.")
    elif mistakes == 1:
        lines.append(f"One of rows {numbers} may be mistyped.")
    else:
        lines.append(f"At least {mistakes} rows may be mistyped. Check rows {numbers}.")
    if advice["fits_free_repeats"]:
        lines.append(f"They do fit if colours may repeat: --repeats {advice['rules']['pegs']}")
    return lines


def _typed(pegs: bytes) -> str:
    return "".join(_DIGITS[peg] for peg in pegs)


def _some(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
