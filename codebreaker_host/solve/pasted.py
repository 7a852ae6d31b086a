"""Takes from a pasted game what is not its rows: a title, ruled lines and the rows' numbers."""

import re
from contextlib import suppress

from codebreaker_core.rules import MAX_PEGS
from codebreaker_host.support.errors import UserError

from .clues import FORM, read_clue
from .palette import Palette
from .spelling import Ambiguous, plain

_MOST_CHARACTERS = 20_000
_RULED_LINE = re.compile(r"[-=_*`|+:,;\s]*")
_ORNAMENT = re.compile("^[-*•] |^==+|==+$")  # a bullet, or the frame of a heading
_ROW = r"(?:row|guess|turn|try|move|round) *#? *"
# Such as "1. ", "1)", "#1" or "Guess 1:". Without its space, "1." is a peg and a gap.
_NUMBER = re.compile(
    rf"(?i)[|\s]*(?P<before>{_ROW}|[#(\[]|)(?P<number>[0-9]{{1,2}})(?P<after>[.:]\s|[)\]]|\s)"
)
_COUNT = re.compile(r"^[0-9]{1,2}[ -](?=[^\W\d]{3})")  # as in "3-digit lock"
# "Game 12" and "Guess Black White" end in words that would also pass for a clue.
_NOT_ONLY_A_CLUE = re.compile(r"(?i)[0-9]+|(?![bw]{2,}$)[a-z /]+")
_COLUMNS_SWAPPED = re.compile(r"(?i)\b(white|cow|misplaced)s?\W+(black|red|bull|exact)s?\W*$")


def lines_of(words: list[str], palette: Palette) -> tuple[list[str], list[str]]:
    """The lines of the title, and the lines that should hold rows."""
    text = " ".join(words)
    if len(text) > _MOST_CHARACTERS:
        raise UserError(f"a game has {_MOST_CHARACTERS:,} characters at most, not {len(text):,}.")
    lines = [re.sub("->|=>|→", "=", line).strip() for line in plain(text).splitlines()]
    if len(lines) < 2:
        return [], lines or [""]
    lines = [_ORNAMENT.sub("", line) for line in lines if not _RULED_LINE.fullmatch(line)]
    lines = re.sub(r"\n=|=\n", "=", "\n".join(lines)).splitlines()
    titles: list[str] = []
    while lines and _is_title(lines[0], palette):
        titles.append(lines.pop(0))
    if not lines:
        raise UserError(f"no row was found in the game. {FORM}")
    if titles and _COLUMNS_SWAPPED.search(titles[-1]):
        raise UserError(
            f'the game is ambiguous: under "{titles[-1]}", a clue could have its misplaced pegs'
            " first or its exact ones. Put the exact ones first, and delete that line."
        )
    return titles, lines


def _is_title(line: str, palette: Palette) -> bool:
    """A mistyped row must be refused, so whatever starts or ends like a row is no title."""
    line = _COUNT.sub("", line)
    words = re.findall(r'[^\s,;:|"]+', line)
    if "=" in line or _NUMBER.match(line) or not words or words[0][0].isdigit():
        return False
    if any(_is_surely_a_clue(" ".join(words[start:])) for start in range(1, MAX_PEGS + 1)):
        return False
    return not all(map(palette.knows, words[: 1 if len(words[0]) > 2 else 2]))


def _is_surely_a_clue(text: str) -> bool:
    try:
        with suppress(Ambiguous):
            exact, misplaced = read_clue(text, MAX_PEGS, "")
            if exact + misplaced > MAX_PEGS:
                return False
    except ValueError:
        return False
    return not _NOT_ONLY_A_CLUE.fullmatch(text)


def without_numbers(lines: list[str]) -> list[str]:
    bare = [re.match(rf"[|\s]*{n}[|,;\s]+(?=\w{{3}})", line) for n, line in enumerate(lines, 1)]
    if len(lines) > 1 and all(bare):
        return [found.string[found.end() :] for found in bare if found]
    return [_unnumbered(line) for line in lines]


def _unnumbered(line: str) -> str:
    """A line may hold several rows. The later ones are numbered in the manner of the first."""
    first = _NUMBER.match(line)
    if not first or not (first["before"] or first["after"].strip()):
        return line
    line, number, found = line[first.end() :], int(first["number"]), 1
    while found:
        number += 1
        label = re.escape(f"{first['before']}{number}{first['after']}")
        line, found = re.subn(rf"(?i)(?<=\s){label}", " ", line, count=1)
    return line
