"""Settles a game's rules: those that the options give, or else those that its rows need."""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

from codebreaker_core.rules import LEVELS, MAX_COLOURS, MAX_PEGS, MAX_ROWS, Rules
from codebreaker_host.support.colours import NAMES
from codebreaker_host.support.errors import UserError

from .palette import TEN_DIGITS, Palette
from .pasted import lines_of, without_numbers
from .rows import BadRow, History, Reader
from .spelling import listed

# Classic's come first. The rows may not show every colour, so the usual sizes of a set are tried.
_PEGS = (4, 3, *range(5, MAX_PEGS + 1))
_COLOURS = (6, 8, MAX_COLOURS)


class Game(NamedTuple):
    rules: Rules
    history: History
    palette: Palette  # the one to answer in
    notes: list[str]  # what was assumed or left out


def read_history(rules: Rules, words: list[str]) -> History:
    palette = Palette(rules.colours)
    lines = lines_of(words, palette)[1] if words else []
    reader = _read(lines, [rules.pegs], [palette])
    reader.palette.as_written(reader.spellings)
    return reader.history


def read_game(options: argparse.Namespace, words: list[str], names: Sequence[str]) -> Game:
    given = _rules(options, names, options.pegs, options.colours)
    pegs_given = options.level or options.pegs
    colours_given = options.level or options.colours or names is not NAMES
    palettes = [Palette(count, names) for count in ([given.colours] if colours_given else _COLOURS)]
    titles, lines = lines_of(words, palettes[-1]) if words else ([], [])
    reader = _read(lines, [given.pegs] if pegs_given else _PEGS, palettes)
    rules = _rules(options, names, reader.slots, reader.palette.count)
    palette = reader.palette.as_written(reader.spellings)
    # The toy's own tenth colour is pink, but ten colours that are typed as digits are digits.
    in_digits = reader.spellings and reader.spellings <= {*TEN_DIGITS, "."}
    on_the_toy = options.level and not options.colours
    if in_digits and palette.names is NAMES and rules.colours == MAX_COLOURS and not on_the_toy:
        palette = Palette(MAX_COLOURS, TEN_DIGITS)
    notes = [f'Taken as a title: "{title}"' for title in titles]
    if rules != given:
        notes.append(_assumption(rules, palette, not pegs_given, not colours_given))
    return Game(rules, reader.history, palette, notes)


def _assumption(rules: Rules, palette: Palette, pegs: bool, colours: bool) -> str:
    kinds = "the digits 0 to 9" if palette.is_digits else f"{rules.colours} colours"
    assumed = [f"{rules.pegs} pegs"] * pegs + [kinds] * colours
    options = ["--pegs"] * pegs + ["--colours"] * colours + ["--repeats"]
    return (
        f"Assumed from the rows: {listed(assumed, 'and')}."
        f" For other rules, use {listed(options, 'or')}."
    )


def _rules(
    options: argparse.Namespace, names: Sequence[str], pegs: int | None, colours: int | None
) -> Rules:
    level = LEVELS[options.level or "classic"]
    pegs = level.pegs if pegs is None else pegs
    if names is not NAMES:
        if colours not in (None, len(names)):
            raise UserError(f"--palette has {len(names)} colours, but --colours says {colours}.")
        colours = len(names)
    colours = level.colours if colours is None else colours
    repeats = options.repeats
    if repeats is None:
        # A level with free repeats keeps them free when it gets more pegs.
        repeats = pegs if level.max_repeats == level.pegs else level.max_repeats
    elif repeats < 1:
        raise UserError(f"--repeats must be 1 or more, not {repeats}. 1 means no colour twice.")
    try:
        return Rules(pegs, colours, MAX_ROWS, min(repeats, pegs))
    except ValueError as error:
        raise UserError(str(error).replace("max_repeats", "--repeats")) from error


def _read(lines: list[str], sizes: Sequence[int], palettes: list[Palette]) -> Reader:
    """The first size and palette win if they read the game. Otherwise only one size may read it."""
    failures: list[BadRow] = []
    # What looks like a row's number, as in "1. 2 3", may be a peg and a gap.
    for text in dict.fromkeys((tuple(without_numbers(lines)), tuple(lines))):
        readers: dict[int, Reader] = {}
        for slots in sizes:
            for palette in palettes:
                try:
                    reader = Reader(slots, palette, list(text))
                except BadRow as error:
                    failures.append(error)
                    continue
                if (slots, palette) == (sizes[0], palettes[0]):
                    return reader
                if palette is palettes[0] or _needs_more_colours(reader):
                    readers.setdefault(slots, reader)
        if readers:
            return _only_reading(list(readers.values()))
    raise max(failures, key=lambda failure: failure.progress)


def _needs_more_colours(reader: Reader) -> bool:
    """Among low digits a 0 may be a gap, and a white peg is a sign of another maker's set."""
    if reader.spellings & {"white", "wh"}:
        return False
    return max(map(reader.palette.colour, reader.spellings - {"0"}), default=0) > _COLOURS[0]


def _only_reading(readers: list[Reader]) -> Reader:
    first, *others = readers
    guesses = [guess for guess, _ in first.history]
    if others:
        meanings = [each.palette.write(each.history[0][0]) for each in readers]
        raise UserError(
            f"the game is ambiguous: row 1 could mean {listed(meanings, 'or')}."
            " Give the number of pegs with --pegs."
        )
    if first.slots > 4 and all(
        row[:2] == bytes([n, 0]) and all(row[2:]) for n, row in enumerate(guesses, 1)
    ):
        raise UserError(
            'the game is ambiguous: "1." could be the number of a row, or a peg and a gap.'
            f" Put a space after a number, or add --pegs {first.slots}."
        )
    return first
