"""Write the visitors' card, docs/card.pdf: `python -m codebreaker_host.builders.card`."""

from datetime import UTC, datetime
from pathlib import Path

from fpdf import FPDF

from codebreaker_core.rules import LEVELS, SOLO_LEVELS
from codebreaker_core.scoring import exact, misplaced, score

CARD = Path(__file__).resolve().parents[2] / "docs" / "card.pdf"

# As wide as A4 and as tall as Letter, in points, so that it prints unscaled on both.
WIDTH, HEIGHT = 595, 792
MARGIN = 48
TEXT_X = 170
BLACK, WHITE, PALE = "#000000", "#ffffff", "#e4e7ec"

# Label, colour and the label's ink, for the colours of the example. The labels carry a grey print.
PEGS = {
    1: ("Re", "#d62828", WHITE),
    2: ("Ye", "#ffd92e", BLACK),
    3: ("Bu", "#1f5fd0", WHITE),
    4: ("Or", "#ff8c1a", BLACK),
    5: ("Vi", "#8a3fc0", WHITE),
    6: ("Gn", "#1d8a3e", WHITE),
}
SECRET = bytes([1, 2, 3, 4])
GUESSES = (
    (bytes([1, 3, 5, 2]), "Red is in place. Blue and yellow must move."),
    (bytes([4, 4, 6, 6]), "The code has one orange, so only one counts."),
    (SECRET, "All in place: you win!"),
)

STEPS = (
    ("knob", "Turn the knob to choose a colour."),
    ("PLACE", "Puts the peg in and moves on. Pushing the knob does too."),
    ("< >", "Choose another slot."),
    ("CHECK", "Plays the row and shows its clue."),
)
EXTRAS = (
    ("HISTORY", "Look back: the knob picks a row, and the arrows a peg."),
    ("", "PLACE copies that peg. CHECK copies the whole row."),
    ("hold PLACE", "Clear the peg. Keep holding to clear the row."),
    ("hold >", "Fill the empty slots with the chosen colour."),
    ("hold <", "Ask for a hint."),
    ("hold CHECK", "Pause: undo, mute, change the colours or give up."),
)
TIMES = {1: "once", 2: "twice"}


class Page(FPDF):
    """Sizes are in points, and y runs down from the top. Every viewer has the fonts."""

    def __init__(self) -> None:
        super().__init__(unit="pt", format=(WIDTH, HEIGHT))
        # With a fixed date and no compression, the same card is the same bytes everywhere.
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))
        self.set_compression(False)
        self.set_title("Codebreaker: how to play")
        self.add_page()
        self.set_line_width(1.3)

    def words(self, x: float, y: float, words: str, size: float, bold: bool = False) -> None:
        self.set_font("Helvetica", "B" if bold else "", size)
        self.set_text_color(BLACK)
        self.text(x, y, words)

    def centred(self, x: float, y: float, words: str, size: float, ink: str = BLACK) -> None:
        self.set_font("Courier", "B", size)
        self.set_text_color(ink)
        self.text(x - self.get_string_width(words) / 2, y, words)

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        self.set_fill_color(fill)
        self.rect(x, y, width, height, "F")

    def disc(self, x: float, y: float, radius: float, fill: str, line: str) -> None:
        self.set_fill_color(fill)
        self.set_draw_color(line)
        self.circle(x, y, radius, "DF")


def heading(page: Page, y: float, words: str) -> None:
    page.words(MARGIN, y, words, 15, bold=True)
    page.box(MARGIN, y + 6, WIDTH - 2 * MARGIN, 0.8, BLACK)


def control(page: Page, y: float, names: str) -> None:
    """Draw controls as the case labels them."""
    x: float = MARGIN
    for name in names.split():
        if name == "hold":
            page.words(x, y, name, 12)
            x += 30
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
            page.centred(x + 33, y, name, 12)


def controls(page: Page, y: float, lines: tuple[tuple[str, str], ...]) -> None:
    for names, words in lines:
        control(page, y, names)
        page.words(TEXT_X, y, words, 13)
        y += 21


def mark(page: Page, x: float, y: float, filled: bool) -> None:
    page.disc(x, y - 4, 4.5, BLACK if filled else WHITE, BLACK)


def peg_row(page: Page, y: float, pegs: bytes) -> None:
    for slot, peg in enumerate(pegs):
        label, colour, ink = PEGS[peg]
        x = MARGIN + 11 + 25 * slot
        page.disc(x, y - 4, 11, colour, colour)
        page.centred(x, y - 0.5, label, 12, ink)


def clues(page: Page, y: float) -> None:
    mark(page, MARGIN + 11, y, filled=True)
    page.words(MARGIN + 26, y, "One peg has the right colour, in the right place.", 13)
    mark(page, MARGIN + 11, y + 19, filled=False)
    page.words(MARGIN + 26, y + 19, "One peg has a right colour, in the wrong place.", 13)
    page.words(
        MARGIN, y + 38, "The screen counts each kind. It does not say which pegs it means.", 13
    )
    y += 66
    page.box(MARGIN - 4, y - 17.5, WIDTH - 2 * MARGIN + 4, 27, PALE)
    peg_row(page, y, SECRET)
    page.words(TEXT_X, y, "If this is the secret code, the rows below earn:", 13, bold=True)
    y += 3
    for guess, words in GUESSES:
        y += 26
        clue = score(SECRET, guess)
        peg_row(page, y, guess)
        for x, filled, count in ((5, True, exact(clue)), (39, False, misplaced(clue))):
            mark(page, TEXT_X + x, y, filled)
            page.words(TEXT_X + x + 8, y + 0.5, str(count), 13, bold=True)
        page.words(TEXT_X + 72, y, words, 13)


def levels(page: Page, y: float) -> None:
    columns = (MARGIN, TEXT_X, TEXT_X + 55, TEXT_X + 125, TEXT_X + 180)
    titles = ("Level", "Pegs", "Colours", "Rows", "A colour is in the code")
    for x, title in zip(columns, titles, strict=True):
        page.words(x, y, title, 12, bold=True)
    page.box(MARGIN, y + 5, WIDTH - 2 * MARGIN, 0.8, BLACK)
    y += 4
    for name in SOLO_LEVELS:
        rules = LEVELS[name]
        y += 15
        repeats = TIMES.get(rules.max_repeats, f"{rules.max_repeats} times") + " at most"
        cells = (name.title(), rules.pegs, rules.colours, rules.rows, repeats)
        for x, cell in zip(columns, cells, strict=True):
            page.words(x, y, str(cell), 12)


def card() -> bytes:
    page = Page()
    page.words(MARGIN, 72, "Codebreaker", 36, bold=True)
    page.words(MARGIN, 98, "Find the hidden row of colours before your rows run out.", 16)
    page.words(MARGIN, 119, "Press any button to start.", 16, bold=True)
    heading(page, 153, "Make a guess")
    controls(page, 180, STEPS)
    heading(page, 278, "Read the clue")
    clues(page, 303)
    heading(page, 484, "More you can do")
    controls(page, 511, EXTRAS)
    levels(page, 654)
    return bytes(page.output())


if __name__ == "__main__":
    CARD.write_bytes(card())
