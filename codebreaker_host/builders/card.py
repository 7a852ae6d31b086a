"""Write the visitors' card in each language: `python -m codebreaker_host.builders.card`."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from codebreaker_core import words as toy
from codebreaker_core.languages import CODES
from codebreaker_core.messages import TEXTS
from codebreaker_core.rules import LEVEL_KEYS, LEVELS, SOLO_LEVELS
from codebreaker_core.scoring import exact, misplaced, score
from codebreaker_host.translations import translate

from .card_page import BLACK, MARGIN, PALE, WHITE, WIDTH, Page
from .card_words import CLUES, EXAMPLE, EXTRAS, HEADINGS, OPENING, SENTENCES, STEPS, TABLE

CARD = Path(__file__).resolve().parents[2] / "docs" / "card.pdf"
TEXT_X = 170
PICTURE_X = WIDTH - MARGIN - 80

# The print and the label's ink, for each colour. The labels carry a grey print.
PEGS = {
    1: ("#d62828", WHITE),
    2: ("#ffd92e", BLACK),
    3: ("#1f5fd0", WHITE),
    4: ("#ff8c1a", BLACK),
    5: ("#8a3fc0", WHITE),
    6: ("#1d8a3e", WHITE),
    7: ("#7a4a21", WHITE),
    8: ("#35d6d0", BLACK),
    9: ("#a9adb5", BLACK),
    10: ("#ff8fc4", BLACK),
}
SECRET = bytes([1, 2, 3, 4])
GUESSES = bytes([1, 3, 5, 2]), bytes([4, 4, 6, 6]), SECRET


def path_of(code: str) -> Path:
    return CARD if code == "en" else CARD.with_stem(f"card-{code}")


def _name(code: str, message: int, context: str = "") -> str:
    return translate(code, TEXTS[message], context)


def heading(page: Page, y: float, words: str) -> None:
    page.sentence(MARGIN, y, words, 15, bold=True)
    page.box(MARGIN, y + 6, WIDTH - 2 * MARGIN, 0.8, BLACK)


def control(page: Page, y: float, names: str) -> None:
    """Draw controls as the case labels them."""
    x: float = MARGIN
    for name in names.split():
        if name == "hold":
            page.sentence(x, y, name, 12, stop=x + 48)
            x += 50
        elif name == "knob":
            page.disc(x + 12, y - 4, 8.5, PALE, BLACK)
            page.box(x + 11, y - 12, 2, 8, BLACK)
        elif name in ("<", ">"):
            point = 5 if name == ">" else -5
            page.box(x, y - 12.5, 24, 17, PALE)
            middle = x + 12
            corners = [(middle + point, y - 4), (middle - point, y - 9), (middle - point, y + 1)]
            page.set_fill_color(BLACK)
            page.polygon(corners, style="F")
            x += 30
        else:
            page.box(x, y - 12.5, 66, 17, PALE)
            page.centred(x + 33, y, name, 12, bold=True)


def controls(
    page: Page, y: float, lines: Sequence[tuple[str, str]], stop: float = WIDTH - MARGIN
) -> None:
    for names, words in lines:
        control(page, y, names)
        page.sentence(TEXT_X, y, words, 13, stop=stop)
        y += 19.5


def grid_picture(page: Page, y: float) -> None:
    """Two pegs are placed, and a third hovers over its slot."""
    page.box(PICTURE_X, y, 80, 52, BLACK)
    for slot, fill in enumerate((PEGS[1][0], PEGS[2][0], "#444444", "#444444")):
        page.box(PICTURE_X + 6 + 18 * slot, y + 26, 14, 14, fill)
    page.box(PICTURE_X + 42, y + 8, 14, 14, PEGS[3][0])


def glass_picture(page: Page, y: float, clue: int) -> None:
    page.box(PICTURE_X, y, 80, 40, BLACK)
    for x, fill, count in ((12, WHITE, exact(clue)), (49, BLACK, misplaced(clue))):
        page.disc(PICTURE_X + x, y + 20, 5, fill, WHITE)
        page.centred(PICTURE_X + x + 16, y + 29, str(count), 25, WHITE, bold=True)


def peg(page: Page, x: float, y: float, colour: int) -> None:
    fill, ink = PEGS[colour]
    page.disc(x, y - 4, 11, fill, fill)
    label = toy.LABELS[0][colour]
    assert isinstance(label, int)
    page.centred(x, y, _name(page.code, label, "label"), 11, ink, bold=True)


def palette(page: Page, y: float) -> None:
    for colour in PEGS:
        x = MARGIN + (colour - 0.5) * (WIDTH - 2 * MARGIN) / len(PEGS)
        peg(page, x, y, colour)
        page.centred(x, y + 18, _name(page.code, toy.COLOURS[0][colour]), 8)


def mark(page: Page, x: float, y: float, filled: bool) -> None:
    page.disc(x, y - 4, 4.5, BLACK if filled else WHITE, BLACK)


def peg_row(page: Page, y: float, pegs: bytes) -> None:
    for slot, colour in enumerate(pegs):
        peg(page, MARGIN + 11 + 25 * slot, y, colour)


def clues(page: Page, y: float) -> None:
    glass_picture(page, y - 11, score(SECRET, GUESSES[0]))
    for line in range(2):
        mark(page, MARGIN + 11, y + 18 * line, filled=not line)
        page.sentence(MARGIN + 26, y + 18 * line, CLUES[line], 13, stop=PICTURE_X - 6)
    page.sentence(MARGIN, y + 42, CLUES[2], 13)
    y += 68
    page.box(MARGIN - 4, y - 17.5, WIDTH - 2 * MARGIN + 4, 27, PALE)
    peg_row(page, y, SECRET)
    page.sentence(TEXT_X, y, EXAMPLE[0], 13, bold=True)
    y += 2
    for guess, words in zip(GUESSES, EXAMPLE[1:], strict=True):
        y += 25
        clue = score(SECRET, guess)
        peg_row(page, y, guess)
        for x, filled, count in ((5, True, exact(clue)), (39, False, misplaced(clue))):
            mark(page, TEXT_X + x, y, filled)
            page.words(TEXT_X + x + 8, y + 0.5, str(count), 13, bold=True)
        page.sentence(TEXT_X + 72, y, words, 13)


def levels(page: Page, y: float) -> None:
    columns = (MARGIN, TEXT_X, TEXT_X + 60, TEXT_X + 125, TEXT_X + 185, WIDTH - MARGIN + 4)
    for x, stop, title in zip(columns[:-1], columns[1:], TABLE, strict=True):
        page.sentence(x, y, title, 12, bold=True, stop=stop - 4)
    page.box(MARGIN, y + 5, WIDTH - 2 * MARGIN, 0.8, BLACK)
    y += 4
    for key in dict.fromkeys(("starter", *SOLO_LEVELS)):
        rules, name = LEVELS[key], _name(page.code, toy.LEVEL_NAMES[LEVEL_KEYS.index(key)])
        y += 15
        cells = (name, rules.pegs, rules.colours, rules.rows, rules.max_repeats)
        for x, cell in zip(columns[:-1], cells, strict=True):
            page.words(x, y, str(cell), 12)


def edition(code: str) -> str:
    """Changes with a translated card, and can be worked out without its fonts."""
    said = [translate(code, sentence, "card") for sentence in SENTENCES]
    said += [_name(code, name) for name in (*toy.COLOURS[0][1:], *toy.LEVEL_NAMES)]
    said += [_name(code, each, "label") for each in toy.LABELS[0] if isinstance(each, int)]
    return hashlib.sha256(card() + "\n".join(said).encode()).hexdigest()[:16]


def card(code: str = "en") -> bytes:
    page = Page(code)
    if code != "en":
        page.set_keywords(f"model-translated, edition {edition(code)}")
    page.words(MARGIN, 62, "Codebreaker", 34, bold=True)
    page.sentence(MARGIN, 86, OPENING[0], 16)
    page.sentence(MARGIN, 106, OPENING[1], 16, bold=True)
    heading(page, 135, HEADINGS[0])
    controls(page, 160, STEPS, PICTURE_X - 6)
    grid_picture(page, 150)
    palette(page, 247)
    heading(page, 294, HEADINGS[1])
    clues(page, 318)
    heading(page, 497, HEADINGS[2])
    controls(page, 521, EXTRAS)
    levels(page, 665)
    return bytes(page.output())


if __name__ == "__main__":
    for language in CODES:
        path_of(language).write_bytes(card(language))
