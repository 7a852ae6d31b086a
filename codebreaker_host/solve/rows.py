"""Reads the rows of a game whose rules are known."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from codebreaker_core.rules import MAX_ROWS
from codebreaker_host.support.errors import UserError

from .clues import FORM, Clue, hint_for, marks_used, read_clue
from .palette import Palette
from .spelling import Ambiguous, WrongSize, some

History = list[tuple[bytes, int]]
_Typed = tuple[str, str]  # a row's pegs, and its clue

_MOST_WORDS = 100  # from one = to the next
_MOST_WORDS_ON_A_LINE = 400  # that has no =
_MOST_WORDS_IN_A_PART = 14  # of a row with no =, in its pegs or in its clue


class BadRow(UserError):
    """Of the failures under several rules, the one with the most `progress` tells the cause."""

    def __init__(self, number: int, typed: str, error: ValueError, line: str) -> None:
        super().__init__(f'row {number} ("{typed}") {error}{hint_for(line)}')
        self.progress = number, not isinstance(error, WrongSize)


def _stretches(line: str, sign: str) -> list[list[str]]:
    # A semicolon parts rows, or the two numbers of a clue.
    return [stretch.split() for stretch in line.replace(";", "; ").split(sign)]


def _words(line: str) -> list[str]:
    """Of a line with no equals sign, which may come from a table or a spreadsheet."""
    return re.findall(r'[^\s,;|"]+', line)


def _starts_of_clues(line: str) -> list[str]:
    if "=" in line:
        return ["".join(stretch[:1]) for stretch in _stretches(line, "=")[1:]]
    return _words(line.replace(":", " "))[1:]


def _require_few(rows: int) -> None:
    if rows > MAX_ROWS:
        raise UserError(f"a game has {MAX_ROWS} rows at most, not {rows}.")


class Reader:
    """Nothing needs quotes: where the words of a command line part is no matter."""

    def __init__(self, slots: int, palette: Palette, lines: list[str]) -> None:
        self.slots = slots
        self.palette = palette
        self._marks = marks_used([word for line in lines for word in _starts_of_clues(line)])
        self.history: History = []
        self.spellings: set[str] = set()
        _require_few(len(lines))
        for line in lines:
            self._read_line(line)
        _require_few(len(self.history))

    def _read_line(self, line: str) -> None:
        if "=" in line:
            self._read_signed(line, "=")
        elif ":" in line and not re.fullmatch(rf"\S{{{self.slots}}}\s+[0-9]:[0-9]", line):
            self._read_signed(line, ":")
        else:
            self._read_spaced(line)

    def _read_signed(self, line: str, sign: str) -> None:
        first, *stretches = _stretches(line, sign)
        _require_few(len(stretches))
        if max(map(len, [first, *stretches])) > _MOST_WORDS:
            raise UserError(f"a row has {_MOST_WORDS} words at most. {FORM}")
        pegs = " ".join(first)
        for number, stretch in enumerate(stretches, 1):
            clue = " ".join(stretch)
            try:
                clue, following = self._part(stretch, number == len(stretches))
                self._add(pegs, clue)
            except ValueError as error:
                raise self._refusal(f"{pegs}={clue}", error, line) from error
            pegs = following
        if pegs:
            raise self._refusal(pegs, ValueError(f"has no clue that can be read. {FORM}"), line)

    def _part(self, words: list[str], last: bool) -> tuple[str, str]:
        """Part the words between two equals signs into a clue and the next row's pegs."""
        ways = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words) + 1)]
        clues = [way for way in ways if self._is_clue(way[0])]
        if not clues:
            return (" ".join(words), "") if last or not words else ways[0]
        whole: dict[tuple[str, ...], tuple[str, str]] = {}
        for clue, pegs in [] if last else clues:
            with suppress(ValueError):
                whole[tuple(self.palette.split(pegs, self.slots))] = clue, pegs
        if len(whole) > 1:
            raise Ambiguous("is ambiguous: its clue could end in two places. Take out its spaces.")
        return next(iter(whole.values()), clues[-1])

    def _read_spaced(self, line: str) -> None:
        """Tries every way to cut the line into rows. There must be exactly one."""
        words = _words(line)
        if len(words) > _MOST_WORDS_ON_A_LINE:
            raise UserError(f"a line has {_MOST_WORDS_ON_A_LINE} words at most. {FORM}")
        # By the number of words that they use up. Two are enough to show an ambiguity.
        readings: dict[int, dict[tuple[object, ...], list[_Typed]]] = defaultdict(dict)
        readings[0][()] = []
        for start in range(len(words)):
            for meaning, rows in list(readings.get(start, {}).items())[:2]:
                if len(rows) > MAX_ROWS:
                    raise UserError(f"a game has {MAX_ROWS} rows at most.")
                for used, row, meant in self._first_rows(words[start:]):
                    readings[start + used][*meaning, meant] = [*rows, row]
        reached = max(readings)
        rows, *others = readings[reached].values()
        if reached < len(words) or not words:
            rows = [*rows, self._likely_row(words[reached:])]
        elif others:
            both = (" ".join(map("=".join, reading)) for reading in (rows, others[0]))
            cause = 'is ambiguous: it could mean "{}" or "{}". Write the one that you mean.'
            raise self._refusal(line, ValueError(cause.format(*both)), line)
        for pegs, clue in rows:
            try:
                self._add(pegs, clue)
            except ValueError as error:
                raise self._refusal(f"{pegs} {clue}".strip(), error, line) from error

    def _first_rows(self, words: list[str]) -> Iterator[tuple[int, _Typed, object]]:
        """Each row that the words could begin with: its length in words, its text, its meaning."""
        for middle, spellings in self._first_pegs(words):
            for end in range(middle + 1, min(middle + _MOST_WORDS_IN_A_PART, len(words)) + 1):
                clue = " ".join(words[middle:end])
                if self._is_clue(clue):
                    meant: object = clue
                    with suppress(Ambiguous):
                        meant = self._clue(clue)
                    yield end, (" ".join(words[:middle]), clue), (*spellings, meant)

    def _first_pegs(self, words: list[str]) -> Iterator[tuple[int, list[str]]]:
        for end in range(1, min(_MOST_WORDS_IN_A_PART, len(words)) + 1):
            # Pegs stand all together or all apart, so "123 1 0" does not start with 1231.
            if end in (1, self.slots) or not any(map(str.isdigit, "".join(words[1:end]))):
                with suppress(ValueError):
                    yield end, self.palette.split(" ".join(words[:end]), self.slots)

    def _likely_row(self, words: list[str]) -> _Typed:
        """Of words that begin with no row, the parts whose refusal will name the cause."""
        middle = next((end for end, _ in self._first_pegs(words)), 1)
        ends = range(middle + 1, min(middle + _MOST_WORDS_IN_A_PART, len(words)) + 1)
        clues = [" ".join(words[middle:end]) for end in ends] or [""]
        return " ".join(words[:middle]), next(filter(self._is_clue, clues[::-1]), clues[-1])

    def _clue(self, typed: str) -> Clue:
        return read_clue(typed, self.slots, self._marks)

    def _is_clue(self, typed: str) -> bool:
        try:
            self._clue(typed)
        except ValueError as error:
            return isinstance(error, Ambiguous)
        return True

    def _add(self, pegs: str, clue: str) -> None:
        exact, misplaced = self._clue(clue)
        spellings = self.palette.split(pegs, self.slots)
        guess = bytes(map(self.palette.colour, spellings))
        placed = len(guess) - guess.count(0)
        if exact + misplaced > placed:
            raise ValueError(f"has {some(exact + misplaced, 'mark')} for {some(placed, 'peg')}.")
        self.spellings.update(spellings)
        self.history.append((guess, 16 * exact + misplaced))

    def _refusal(self, typed: str, error: ValueError, line: str) -> BadRow:
        return BadRow(len(self.history) + 1, typed, error, line)
