"""Reads a clue as people write it: 1,2 or 1A2B or bww or ●1 ○2."""

import re

from .spelling import Ambiguous, listed

Clue = tuple[int, int]

FORM = "Write a row as PEGS=EXACT,MISPLACED, such as 1123=0,2 or red,red,yellow,blue=0B2W."
_SENTENCE = re.compile(r"(?i)\b(correct|right|wrong|placed|position|number|digit)s?\b")

# The marks for exact and for misplaced pegs. A clue is read by each pair that has all its marks.
_NOTATIONS = [
    (exact.split(), misplaced.split())
    for exact, misplaced in (
        ("b k black blacks", "w white whites"),
        ("r red reds", "w white whites"),
        ("b bull bulls", "c cow cows"),
        ("a", "b"),
        ("e exact rightplace", "m misplaced wrongplace"),
        ("+", "-"),
        ("● • ⚫ ⬤", "○ ◦ ⚪ ◯"),
        ("✓ ✔", "↔"),
        ("x", "o"),
        ("o", "x"),
    )
]
_MARKS = sorted({mark for pair in _NOTATIONS for marks in pair for mark in marks}, key=len)
_TOKEN = re.compile("|".join(["[0-9]{1,2}", *map(re.escape, reversed(_MARKS))]))
_TWO_NUMBERS = re.compile(r"([0-9]{1,2})\s*[-,/:;.|\s]\s*([0-9]{1,2})")
# Dots, underscores and the toy's crosses stand for pegs that earned nothing.
_FILLER = re.compile(r"\band\b|[\s,/:;.|·_✗✘×]")
_COUNTED_A = re.compile(r"\(?([0-9]b)?[0-9]a|\(?a[0-9]", re.IGNORECASE)


def hint_for(line: str) -> str:
    """What to add to the refusal of a line that seems to have a riddle's sentence for a clue."""
    if not _SENTENCE.search(line):
        return ""
    return (
        "\nA clue in a sentence is not read. Count the well placed, then the wrongly placed:"
        "\n  682=1,0  one number is correct and well placed"
        "\n  206=0,2  two numbers are correct but wrongly placed"
        "\n  738=0,0  nothing is correct"
    )


def marks_used(clues: list[str]) -> str:
    """Which of + and A a game's clues have. With +, a dash is a mark; with A, B may be a cow."""
    plus, counted_a = any("+" in clue for clue in clues), any(map(_COUNTED_A.match, clues))
    return "+" * plus + "a" * counted_a


def read_clue(typed: str, slots: int, used: str) -> Clue:
    """`used` is the game's `marks_used`."""
    text = typed.casefold().strip(" ,;").strip("()[] ")
    if numbers := _TWO_NUMBERS.fullmatch(text):
        return int(numbers[1]), int(numbers[2])
    if re.fullmatch("[0-9]{2}", text):
        return int(text[0]), int(text[1])
    if re.fullmatch(r"0|none|nothing|[.·_✗✘×][.·_✗✘× ]*", text):
        return 0, 0
    # Numbers that stand apart stay apart, while "right place" closes up.
    text = re.sub(r"(?<![0-9]) +| +(?![ 0-9])", "", _FILLER.sub(" ", text)).strip()
    tokens = _TOKEN.findall(text)
    readings: set[Clue | None] = set()
    if tokens and "".join(tokens) == text:
        readings = {_read_by(tokens, *marks) for marks in _NOTATIONS}
        if set(text) == {"-"} and len(text) in (1, slots) and "+" not in used:
            readings.add((0, 0))
        if set(text) == {"b"} and "a" in used:
            readings.add((0, len(text)))
    clues = sorted(clue for clue in readings if clue)
    if not clues:
        raise ValueError(f"has no clue that can be read. {FORM}")
    if len(clues) > 1:
        meanings = [f"{exact},{misplaced}" for exact, misplaced in clues]
        raise Ambiguous(
            f'is ambiguous: "{typed}" could mean {listed(meanings, "or")} (exact, misplaced).'
            " Write the one that you mean."
        )
    return clues[0]


def _read_by(tokens: list[str], exact: list[str], misplaced: list[str]) -> Clue | None:
    """As a mark for each peg, or as marks that all have a number on the same side."""
    if "-" not in misplaced and any(token in exact + misplaced for token in tokens):
        if tokens[0] == "-" and tokens[1][0].isdigit():
            return None  # a number below zero
        tokens = [token for token in tokens if token != "-"]
    marks = [token for token in tokens if not token.isdigit()]
    if not marks or not set(marks) <= {*exact, *misplaced}:
        return None
    if marks == tokens:
        # A and B go with numbers, so a string of b is black pegs.
        if exact == ["a"]:
            return None
        return sum(mark in exact for mark in marks), sum(mark in misplaced for mark in marks)
    for named, numbers in (tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2]):
        if named == marks and len(numbers) == len(marks):
            counts = {mark in exact: int(n) for mark, n in zip(marks, numbers, strict=True)}
            if len(counts) == len(marks):
                return counts.get(True, 0), counts.get(False, 0)
    return None
