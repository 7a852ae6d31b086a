"""Puts the advice into sentences."""

from typing import Any

from .spelling import listed

_CLAIMS = {
    "absent": "is out",
    "present": "is in the code",
    "at": "is in slot {slot}",
    "not at": "is not in slot {slot}",
}


def in_words(advice: dict[str, Any]) -> str:
    pegs, colours, repeats = advice["rules"].values()
    limit = {1: "no colour twice", pegs: "free repeats"}.get(repeats, f"a colour up to {repeats}x")
    lines = [f"{pegs} pegs, {colours} colours, {limit}"]
    for number, row in enumerate(advice["rows"], 1):
        clue = f"{row['exact']} exact, {row['misplaced']} misplaced"
        lines.append(f"{number:2}  {row['guess']}  {clue}  {row['remaining']:,} left")
    if "deductions" in advice and advice["guess"]:
        lines += _reasons(advice["deductions"]) or ["Nothing is certain yet about any one colour."]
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


def _reasons(deductions: list[dict[str, Any]]) -> list[str]:
    """Leaves out what follows at a glance from a line above, which is most."""
    lines = []
    said: set[tuple[str, str | int]] = set()
    for fact in deductions:
        kind, colour, slot, rows = fact["kind"], fact["colour"], fact["slot"], fact["rows"]
        if kind == "not at" and said & {("absent", colour), ("at", slot)}:
            continue
        if kind == "present" and ("at", colour) in said:
            continue
        said |= {(kind, colour), (kind, slot)}
        name = colour[0].upper() + colour[1:] if len(colour) > 1 else colour
        numbers = list(map(str, rows))
        proof = f"row{'s' * (len(rows) > 1)} {listed(numbers, 'and')}" if rows else "by the rules"
        lines.append(f"{name} {_CLAIMS[kind].format(slot=slot)}: {proof}.")
    return lines
