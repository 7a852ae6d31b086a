"""`codebreaker solve`: advice on a game that is played elsewhere."""

import argparse
import json

from codebreaker_core.rules import LEVELS, MAX_ROWS, Rules
from codebreaker_host.support.errors import UserError

from .advice import advice_on, deductions_from
from .palette import Palette, read_palette
from .rows import History, read_game, read_history
from .wording import in_words

__all__ = ["History", "add_arguments", "read_history", "run"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "played",
        nargs="*",
        metavar="ROW",
        help="PEGS=CLUE, such as 1236=1,2 (exact, misplaced), RYBG=1A2B or red,red,.,blue=bww",
    )
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, default="classic", help="default: classic"
    )
    house = parser.add_argument_group("house rules, in place of the level's")
    house.add_argument("--pegs", type=int, metavar="N", help="3 to 7")
    # Without this, --palette would make the abbreviation ambiguous.
    house.add_argument("--p", dest="pegs", type=int, help=argparse.SUPPRESS)
    house.add_argument("--colours", "--colors", type=int, metavar="N", help="2 to 10")
    house.add_argument(
        "--repeats", type=int, metavar="N", help="how often one colour may stand in the code"
    )
    house.add_argument(
        "--palette", metavar="NAMES", help="the colours of another set, such as red,white,black"
    )
    parser.add_argument("--why", action="store_true", help="also print what the clues prove")
    parser.add_argument("--json", action="store_true", help="print the advice as JSON")


def run(arguments: argparse.Namespace) -> int:
    """Returns 1 if the clues contradict each other."""
    # A caller with a Namespace of its own may know nothing of --palette and --why.
    typed = getattr(arguments, "palette", None)
    names = None if typed is None else read_palette(typed)
    rules = _chosen_rules(arguments, names)
    palette = Palette(rules.colours, names) if names else Palette(rules.colours)
    history, palette = read_game(rules, arguments.played, palette)
    advice = advice_on(rules, history, palette)
    if getattr(arguments, "why", False):
        advice["deductions"] = deductions_from(rules, history, palette)
    print(json.dumps(advice) if arguments.json else in_words(advice))
    return 0 if advice["remaining"] else 1


def _chosen_rules(arguments: argparse.Namespace, names: list[str] | None) -> Rules:
    level = LEVELS[arguments.level]
    pegs = level.pegs if arguments.pegs is None else arguments.pegs
    colours = level.colours if arguments.colours is None else arguments.colours
    if names:
        if arguments.colours not in (None, len(names)):
            raise UserError(f"--palette has {len(names)} colours, but --colours says {colours}.")
        colours = len(names)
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
