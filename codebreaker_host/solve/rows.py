"""Reads the rows of a game from the words of a command line."""

import re
from contextlib import suppress

from codebreaker_core.rules import MAX_ROWS, Rules
from codebreaker_host.support.errors import UserError

from .clues import FORM, Clue, marks_used, read_clue
from .palette import Palette
from .spelling import Ambiguous, plain, some

History = list[tuple[bytes, int]]

_MOST_WORDS = 100  # from one = to the next
_MOST_CHARACTERS = 20_000


def read_history(rules: Rules, words: list[str]) -> History:
    return read_game(rules, words, Palette(rules.colours))[0]


def read_game(rules: Rules, words: list[str], palette: Palette) -> tuple[History, Palette]:
    """Also gives the palette to answer in. Nothing needs quotes: where words part is no matter."""
    if not words:
        return [], palette
    typed_pegs, *stretches = _between_equals_signs(words)
    reader = _Reader(rules, palette, marks_used(["".join(part[:1]) for part in stretches]))
    history: History = []
    pegs = " ".join(typed_pegs)
    for number, stretch in enumerate(stretches, 1):
        clue = " ".join(stretch)
        try:
            clue, following = reader.part(stretch, number == len(stretches))
            history.append(reader.row(pegs, clue))
        except ValueError as error:
            raise UserError(f'row {number} ("{pegs}={clue}") {error}') from error
        pegs = following
    if pegs or not history:
        raise UserError(f'row {len(history) + 1} ("{pegs}") has no clue that can be read. {FORM}')
    return history, palette.as_written(reader.spellings)


def _between_equals_signs(words: list[str]) -> list[list[str]]:
    text = " ".join(words)
    if len(text) > _MOST_CHARACTERS:
        raise UserError(f"a game has {_MOST_CHARACTERS:,} characters at most, not {len(text):,}.")
    text = re.sub("->|=>|→", "=", plain(text))
    # A semicolon parts rows, or the two numbers of a clue.
    text = text.replace(";", "; ")
    stretches = [stretch.split() for stretch in text.split("=" if "=" in text else ":")]
    if len(stretches) - 1 > MAX_ROWS:
        raise UserError(f"a game has {MAX_ROWS} rows at most, not {len(stretches) - 1}.")
    if max(map(len, stretches)) > _MOST_WORDS:
        raise UserError(f"a row has {_MOST_WORDS} words at most. {FORM}")
    return stretches


class _Reader:
    def __init__(self, rules: Rules, palette: Palette, marks: str) -> None:
        self._slots = rules.pegs
        self._palette = palette
        self._marks = marks
        self.spellings: set[str] = set()

    def _clue(self, typed: str) -> Clue:
        return read_clue(typed, self._slots, self._marks)

    def _is_clue(self, typed: str) -> bool:
        try:
            self._clue(typed)
        except ValueError as error:
            return isinstance(error, Ambiguous)
        return True

    def part(self, words: list[str], last: bool) -> tuple[str, str]:
        """Part the words between two equals signs into a clue and the next row's pegs."""
        ways = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words) + 1)]
        clues = [way for way in ways if self._is_clue(way[0])]
        if not clues:
            return (" ".join(words), "") if last or not words else ways[0]
        whole: dict[tuple[str, ...], tuple[str, str]] = {}
        for clue, pegs in [] if last else clues:
            with suppress(ValueError):
                whole[tuple(self._palette.split(pegs, self._slots))] = clue, pegs
        if len(whole) > 1:
            raise Ambiguous("is ambiguous: its clue could end in two places. Take out its spaces.")
        return next(iter(whole.values()), clues[-1])

    def row(self, pegs: str, clue: str) -> tuple[bytes, int]:
        exact, misplaced = self._clue(clue)
        spellings = self._palette.split(pegs, self._slots)
        guess = bytes(map(self._palette.colour, spellings))
        placed = len(guess) - guess.count(0)
        if exact + misplaced > placed:
            raise ValueError(f"has {some(exact + misplaced, 'mark')} for {some(placed, 'peg')}.")
        self.spellings.update(spellings)
        return guess, 16 * exact + misplaced
