"""Puts the advice into sentences."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from .chain import Step
from .spelling import listed

_CLAIMS = {"absent": "out", "present": "in the code"}


def in_words(advice: dict[str, Any], why: list[str]) -> str:
    pegs, colours, repeats = advice["rules"].values()
    limit = {1: "no colour twice", pegs: "free repeats"}.get(repeats, f"a colour up to {repeats}x")
    lines = [f"{pegs} pegs, {colours} colours, {limit}"]
    for number, row in enumerate(advice["rows"], 1):
        clue = f"{row['exact']} exact, {row['misplaced']} misplaced"
        lines.append(f"{number:2}  {row['guess']}  {clue}  {row['remaining']:,} left")
    lines += why
    if "codes" in advice:
        lines += _list(advice)
    return "\n".join(lines + (_next_move(advice) if advice["guess"] else _contradiction(advice)))


def _next_move(advice: dict[str, Any]) -> list[str]:
    guess, names = advice["guess"], advice["guess_names"]
    if names != list(guess):
        guess += f" ({(', ' if ' ' in ''.join(names) else ' ').join(names)})"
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


def _reason(step: Step, names: Sequence[str]) -> str:
    slots: dict[tuple[str, int], list[str]] = defaultdict(list)
    colours: dict[str, list[str]] = defaultdict(list)
    for kind, colour, slot in step.facts:
        if slot is None:
            colours[kind].append(names[colour - 1])
        else:
            slots[kind, colour].append(str(slot + 1))
    claims = [
        f"{listed(named, 'and')} {'are' if named[1:] else 'is'} {_CLAIMS[kind]}"
        for kind, named in colours.items()
    ]
    for (kind, colour), numbers in slots.items():
        if kind == "at":
            claims.append(f"{names[colour - 1]} is in {_numbered('slot', numbers)}")
        else:
            claims.append(f"{names[colour - 1]} is not in slot {listed(numbers, 'or')}")
    claim = "; ".join(claims)
    if claim[1] not in " ,":  # a name of one letter keeps its case
        claim = claim[0].upper() + claim[1:]
    if not step.rows:
        return f"{claim}: {'from the above' if step.uses_earlier_steps else 'by the rules'}."
    rows = _numbered("row", [str(row + 1) for row in step.rows])
    return f"{claim}: {rows}{', with the above' * step.uses_earlier_steps}."


def _numbered(noun: str, numbers: list[str]) -> str:
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers, 'and')}"


def reasons(chain: list[Step], names: Sequence[str]) -> list[str]:
    lines = [_reason(step, names) for step in chain]
    return lines or ["Nothing is certain yet about any one colour."]


def _list(advice: dict[str, Any]) -> list[str]:
    codes = advice["codes"]
    lines = textwrap.wrap(" ".join(codes), 80)
    if len(codes) < advice["remaining"]:
        lines.append(f"The list stops at {len(codes):,} codes.")
    return lines
