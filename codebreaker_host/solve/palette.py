"""The colours of a game, and the ways to write a row of them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from codebreaker_core.rules import MAX_COLOURS
from codebreaker_host.support.colours import (
    DIGITS,
    LABELS,
    NAMES,
    OTHER_INITIALS,
    OTHER_NAMES,
    STAND_INS,
    translated,
)
from codebreaker_host.support.errors import UserError

from .spelling import Ambiguous, WrongSize, listed, plain, some

TEN_DIGITS = "1234567890"
_GAPS = (".", "_", "__", "·")
_WORD = re.compile(r"[^\s,;/|+()\[\]-]+")
_LONGEST_NAME = 30
_DOTS = str.maketrans({"ё": "е", "Ё": "Е", "\u093c": None})  # people often leave these off


def _key(name: str) -> str:
    return "".join(_WORD.findall(plain(name).translate(_DOTS).casefold()))


def _in_each_language(*spellings: str) -> list[str]:
    return [each for spelling in spellings for each in (spelling, *translated(spelling))]


def read_palette(typed: str) -> list[str]:
    """The names in --palette, such as "red,light blue,white", "red green" or "RGBYWK"."""
    typed = plain(typed).strip()
    names = [name.strip() for name in re.split("[,;]" if re.search("[,;]", typed) else " ", typed)]
    names = [name for name in names if name]
    if typed.isalnum() and typed.casefold() not in NAMES:
        names = list(typed)
    if not 2 <= len(names) <= MAX_COLOURS:
        raise UserError(
            f"--palette needs 2 to {MAX_COLOURS} names with commas between, not {len(names)}."
        )
    keys = list(map(_key, names))
    for name, key in zip(names, keys, strict=True):
        if len(name) > _LONGEST_NAME:
            raise UserError(f"a name in --palette has {_LONGEST_NAME} characters at most.")
        if not key.strip("".join(_GAPS)) or "=" in key or not name.isprintable():
            raise UserError(f"--palette cannot have a colour called {name!r}.")
        if keys.count(key) > 1:
            raise UserError(f'--palette has "{name}" twice.')
    return names


class Palette:
    """The first `count` of the toy's colours, or those of another set. Pegs count from 1."""

    def __init__(self, count: int, names: Sequence[str] = NAMES) -> None:
        self.count = count
        self.names = names
        self._keys = [_key(name) for name in names]
        # Names of one character each are the set's digits as well.
        self.is_digits = all(len(name) == 1 for name in names)
        self.digits = "".join(names) if self.is_digits else DIGITS
        self._spellings: dict[str, set[int]] = defaultdict(set)
        self._initials: dict[str, set[int]] = defaultdict(set)
        for colour in range(1, len(names) + 1):
            self._learn(colour)
        self._spellings.update({gap: {0} for gap in _GAPS})
        # The longest come first, so that "red" is not read as the label "re" and a stray letter.
        runs = sorted(self._spellings.keys() - {"10"} | set(self._keys), key=len, reverse=True)
        self._run = re.compile("|".join(map(re.escape, runs)))

    def _learn(self, colour: int) -> None:
        key = self._keys[colour - 1]
        spellings = [key]
        if not any(name.isdigit() for name in self._keys):
            spellings += [str(colour)] + ([] if self.is_digits else [DIGITS[colour - 1]])
            spellings += ["0"] * (colour == self.count == MAX_COLOURS)
        for name, label in zip(NAMES, LABELS, strict=True):
            if key in map(_key, (name, *translated(name), *OTHER_NAMES[name])):
                spellings += [*_in_each_language(name, label), *OTHER_NAMES[name]]
                if self.names is NAMES:
                    spellings += _in_each_language(*STAND_INS.get(name, ()))
                self._initials[_key(OTHER_INITIALS.get(name, ""))].add(colour)
        for spelling in spellings:
            self._spellings[_key(spelling)].add(colour)

    def write(self, pegs: bytes) -> str:
        return "".join(self.digits[peg - 1] if peg else "." for peg in pegs)

    def split(self, typed: str, slots: int) -> list[str]:
        """The spelling of each peg. Of the ways to cut up one word, that with `slots` pegs wins."""
        for name in self.names:
            if len(parts := _WORD.findall(name)) > 1:
                apart = r"[\s-]+".join(map(re.escape, parts))
                typed = re.sub(apart, lambda found: _key(found[0]), typed, flags=re.IGNORECASE)
        words = _WORD.findall(typed.translate(_DOTS))
        spellings = []
        for word in words:
            cuts = [cut for cut in self._cuts(word) if all(map(self._meanings, cut))]
            if not cuts:
                raise ValueError(f'has an unknown colour in "{word}". {self._advice(word)}')
            fitting = [cut for cut in cuts if len(words) == 1 and len(cut) == slots]
            # If none fits, the message should count the pegs as their writer did.
            cuts.sort(key=lambda cut: len(words) == 1 and not self._in_game(cut))
            spellings += (fitting or cuts)[0]
        if len(spellings) != slots:
            raise WrongSize(
                f"has {some(len(spellings), 'slot')}, not {slots}."
                " Check the row, or choose other rules with --level or --pegs."
            )
        return spellings

    def knows(self, word: str) -> bool:
        """Whether it spells pegs, however many."""
        try:
            self.split(word, 0)
        except ValueError as error:
            return isinstance(error, WrongSize)
        return True

    def _cuts(self, word: str) -> Iterator[list[str]]:
        """Initials mix with labels only where capitals say how: ORRY is not Or, R, Y."""
        key = word.casefold()
        if key in self._spellings:
            yield [key]
        if "".join(run := self._run.findall(key)) == key:
            yield run
        yield [key]
        marked = "".join(letter if letter.islower() else " " + letter for letter in word)
        yield marked.casefold().split()
        yield list(key)

    def _meanings(self, spelling: str) -> set[int]:
        """The game's colours that it could be; failing those, the toy's further ones."""
        if spelling in self._keys:
            return {self._keys.index(spelling) + 1}
        known = self._spellings.get(spelling, set()) | {
            colour for colour, key in enumerate(self._keys, 1) if key.startswith(spelling)
        }
        for colours in known, self._initials.get(spelling, set()):
            if in_game := {colour for colour in colours if colour <= self.count}:
                return in_game
        return known

    def _in_game(self, spellings: list[str]) -> bool:
        return all(min(self._meanings(spelling)) <= self.count for spelling in spellings)

    def colour(self, spelling: str) -> int:
        """For a spelling from `split`. A gap is 0."""
        first, *others = colours = sorted(self._meanings(spelling))
        if first > self.count:
            name = spelling if len(spelling) > 3 else self.names[first - 1]
            raise WrongSize(
                f"has colour {first} ({name}), but there are only {self.count}."
                " Check the row, or choose other rules with --level, --colours or --palette."
            )
        if others:
            names = listed([self.names[colour - 1] for colour in colours], "or")
            raise Ambiguous(
                f'is ambiguous: "{spelling.capitalize()}" could mean {names}.'
                " Write the one that you mean."
            )
        return first

    def _advice(self, word: str) -> str:
        if word.isdigit() and "0" in word and not self.is_digits:
            return (
                "Here 0 is ambiguous: write . for a gap, or number the colours from 0 with"
                f" --palette {'0123456789'[: self.count]}."
                " For the ten digits, add --colours 10."
            )
        if self.names is not NAMES:
            return f"Use {', '.join(self.names)}, or . for a gap."
        known = ", ".join(map(" ".join, zip(DIGITS, LABELS, NAMES, strict=True)))
        return f"Use {known}, or . for a gap. --palette names the colours of another set."

    def as_written(self, spellings: set[str]) -> "Palette":
        """The palette to answer a game in, given all its pegs. Refuses two colours run into one."""
        if "0" in spellings and "0" not in self._keys:
            tenth = {other for other in spellings if self.colour(other) == MAX_COLOURS}
            self._refuse_both({"0"}, tenth - {"0"})
            if self.names is NAMES:
                return Palette(self.count, TEN_DIGITS)
        if self.names is NAMES:
            for name, stand_ins in STAND_INS.items():
                colour = NAMES.index(name) + 1
                words = {word for word in spellings - {"a"} if word[0].isalpha()}
                words = {word for word in words if self.colour(word) == colour}
                theirs = words & set(map(_key, _in_each_language(*stand_ins)))
                self._refuse_both(theirs, words - theirs)
        return self

    @staticmethod
    def _refuse_both(these: set[str], those: set[str]) -> None:
        if these and those:
            raise UserError(
                f'the game is ambiguous: "{min(these)}" and "{min(those)}" could be one colour or'
                " two. Write one of them throughout, or name your colours with --palette."
            )
