"""`codebreaker solve`: advice on a game that is played elsewhere."""

import argparse
import json
import os
import sys

from codebreaker_core.rules import LEVELS
from codebreaker_host.support.colours import NAMES
from codebreaker_host.support.errors import UserError
from codebreaker_host.support.files import STANDARD_INPUT, read_file_or_input

from .advice import MOST_LISTED, advice_on, as_deductions, codes_that_fit, proofs_from
from .chain import chain_of
from .game import read_game, read_history
from .palette import read_palette
from .rows import History
from .wording import in_words, reasons

__all__ = ["History", "add_arguments", "read_history", "run"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "played",
        nargs="*",
        metavar="ROW",
        help="PEGS=CLUE, such as 1236=1,2 (exact, misplaced), RYBG=1A2B or red,red,.,blue=bww;"
        " or - to read the rows from standard input",
    )
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, help="default: classic, or as the rows need"
    )
    # Without these, --list and --palette would make the abbreviations ambiguous.
    parser.add_argument("--l", dest="level", type=str.lower, choices=LEVELS, help=argparse.SUPPRESS)
    parser.add_argument("--p", dest="pegs", type=int, help=argparse.SUPPRESS)
    house = parser.add_argument_group("house rules, in place of the level's")
    house.add_argument("--pegs", type=int, metavar="N", help="3 to 7")
    house.add_argument("--colours", "--colors", type=int, metavar="N", help="2 to 10")
    house.add_argument(
        "--repeats", type=int, metavar="N", help="how often one colour may stand in the code"
    )
    house.add_argument(
        "--palette", metavar="NAMES", help="the colours of another set, such as red,white,black"
    )
    parser.add_argument("--why", action="store_true", help="also print what the clues prove")
    parser.add_argument(
        "--list", action="store_true", help=f"also print the codes that fit, up to {MOST_LISTED:,}"
    )
    parser.add_argument("--json", action="store_true", help="print the advice as JSON")


def run(arguments: argparse.Namespace) -> int:
    """Returns 1 if the clues contradict each other."""
    # A caller with a Namespace of its own may know nothing of --palette, --why and --list.
    arguments = argparse.Namespace(
        **{"palette": None, "why": False, "list": False} | vars(arguments)
    )
    names = NAMES if arguments.palette is None else read_palette(arguments.palette)
    words = list(arguments.played)
    if words[:1] == ["-"]:
        words[0] = _standard_input()
    try:
        rules, history, palette, notes = read_game(arguments, words, names)
    except UserError:
        if len(words) == 1 and os.path.isfile(words[0]):
            raise UserError(
                f"{words[0]} is a file, not a row. To read a game from it: solve - < {words[0]}"
            ) from None
        raise
    for note in notes:
        print(note, file=sys.stderr if arguments.json else sys.stdout)
    advice = advice_on(rules, history, palette)
    if arguments.list:
        advice["codes"] = codes_that_fit(rules, history, palette)
    why = []
    if arguments.why:
        proofs = proofs_from(rules, history)
        advice["deductions"] = as_deductions(proofs, palette)
        if advice["remaining"] and not arguments.json:
            why = reasons(chain_of(rules, history, proofs), palette.names)
    print(json.dumps(advice) if arguments.json else in_words(advice, why))
    return 0 if advice["remaining"] else 1


def _standard_input() -> str:
    """It ends in a blank line, so that even one line is read as a pasted game."""
    try:
        return read_file_or_input(STANDARD_INPUT).decode("utf-8-sig") + "\n\n"
    except UnicodeDecodeError:
        raise UserError("the game on standard input is not UTF-8. Save it as UTF-8.") from None
