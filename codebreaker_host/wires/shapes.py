"""Finds the catalogue's glyphs and pictures among the pixels of the glass."""

import functools
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from codebreaker_core.features.puzzle import view as book_view
from codebreaker_core.features.selftest import view as test_patterns
from codebreaker_core.languages import CODES
from codebreaker_core.ui import cards, catalogue, glass
from codebreaker_host.drive.firmware import CORE

# For each catalogue, a line for each shape: what it reads as, then its codes.
READINGS = Path(__file__).with_name("readings")
UNREADABLE = "\ufffd"
# What widgets draw without the catalogue.
_OWN = {
    glass.STEP_DONE: "█",
    glass.STEP_TO_GO: "░",
    cards.BAR: "█",
    book_view.ARROW: "▲",
    test_patterns.TICK: "✓",
    test_patterns.DOT: "·",
    test_patterns.EVEN_ROWS: "─",
    test_patterns.ODD_ROWS: "_",
} | dict(zip(book_view.PILES, "▁▂▅▇", strict=True))


class Shape(NamedTuple):
    text: str
    pages: tuple[bytes, ...]
    # The page and column of its first ink.
    down: int
    across: int
    ink: bytes  # that page from there, to tell quickly what is not this shape


class Found(NamedTuple):
    page: int
    x: int
    width: int
    height: int
    text: str
    inverted: bool


def _pages_of(codes: list[int], files: tuple[bytes, bytes]) -> list[bytes]:
    pages: list[bytes] = []
    top = 0
    for code in codes:
        if code == catalogue.NEW_LINE:
            top = len(pages)
            continue
        own, glyph = divmod(code >> 4, catalogue.OWN_GLYPHS)
        file, at = files[own], catalogue.GLYPHS_AT + 32 * glyph
        for half in range(1 if catalogue.SMALL <= code >> 4 < catalogue.TALL_AGAIN else 2):
            pages += [b""] * (top + half + 1 - len(pages))
            pages[top + half] += file[at + 16 * half :][: (code & 15) + 1]
    return pages


@functools.cache
def _shapes() -> dict[int, list[Shape]]:
    """By their first inked column, the largest first."""
    drawn = [(text, [columns]) for columns, text in _OWN.items()]
    files = {code: (CORE / "data" / f"{code}.bin").read_bytes() for code in CODES}
    for code, file in files.items():
        lines = (READINGS / f"{code}.jsonl").read_text(encoding="utf-8").splitlines()
        for text, *codes in map(json.loads, lines):
            drawn.append((text, _pages_of(codes, (files["en"], file))))
    shapes = defaultdict(list)
    for text, pages in sorted(drawn, key=lambda shape: -sum(map(len, shape[1]))):
        for down, page in enumerate(pages):
            if ink := page.lstrip(b"\0"):
                shape = Shape(text, tuple(pages), down, len(page) - len(ink), ink.rstrip(b"\0"))
                shapes[ink[0]].append(shape)
                break
    return shapes


@functools.lru_cache(maxsize=1 << 14)
def _starting_with(ink: bytes) -> list[Shape]:
    return [shape for shape in _shapes()[ink[0]] if ink.startswith(shape.ink[: len(ink)])]


def _take(pages: list[bytearray], page: int, x: int) -> tuple[Shape, int, int] | None:
    """Rubs out the shape whose first ink is here, and returns it with its corner."""
    ahead = bytes(pages[page][x:])
    for shape in _starting_with(ahead[:6]):
        if not ahead.startswith(shape.ink):
            continue
        top, left = page - shape.down, x - shape.across
        if left < 0 or not 0 <= top <= 8 - len(shape.pages):
            continue
        parts = list(zip(pages[top:], shape.pages, strict=False))
        last = left + len(shape.pages[0]) - 1
        # A light bar may start in the blank column that follows a letter.
        if last < 128 and all(line[last] == 255 and not part[-1] for line, part in parts):
            parts = [(line, part[:-1]) for line, part in parts]
        if all(line.startswith(part, left) for line, part in parts):
            for line, part in parts:
                line[left : left + len(part)] = bytes(len(part))
            return shape, top, left
    return None


def _invert_bar(pages: list[bytearray], page: int, x: int) -> range:
    """If a light bar starts here, turns it dark and returns its columns."""
    if page == 7 or not pages[page][x] == pages[page + 1][x] == 255:
        return range(0)
    upper, lower = pages[page : page + 2]
    stop = x
    for column in range(x, 128):
        if not lower[column] & 128:
            break
        if upper[column] == lower[column] == 255:
            stop = column + 1
    for column in range(x, stop):
        upper[column] ^= 255
        lower[column] ^= 255
    return range(x, stop)


def find_shapes(picture: Sequence[bytes]) -> Iterator[Found]:
    """Ink that belongs to no shape is UNREADABLE: something is clipped, or lies over another."""
    pages = [bytearray(page) for page in picture]
    bars: set[tuple[int, int]] = set()
    for page in range(8):
        while (x := 128 - len(pages[page].lstrip(b"\0"))) < 128:
            if taken := _take(pages, page, x):
                shape, top, left = taken
                size = len(shape.pages[0]), len(shape.pages)
                yield Found(top, left, *size, shape.text, (top, x) in bars)
            elif (page, x) not in bars and (bar := _invert_bar(pages, page, x)):
                bars |= {(page, column) for column in bar}
            else:
                pages[page][x] = 0
                yield Found(page, x, 1, 1, UNREADABLE, False)
