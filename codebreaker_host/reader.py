"""Answers questions about the OLED. Nothing else that plays the toy knows where things are on it.

Rows of pegs are given as typed, with "." for a gap. A question that the screen does not answer
gives None, 0 or nothing.
"""

import re

from codebreaker_host.colours import NAMES
from codebreaker_host.wires import Wires

_COLOURS = dict(zip(NAMES, range(1, 11), strict=True))
_COLOURS |= {"cyan": 7, "sky": 8, "navy": 8, "white": 9}
_LABELS = dict(zip(re.findall("..", "__ReYeBuOrViGnBrBkGyPi"), ".123456789A", strict=True))
_LABEL = re.compile("[A-Za-z_][a-z_]")


def _pegs(text: str) -> str:
    """A preview is in small letters, and reads as a gap."""
    return "".join(_LABELS.get(label, ".") for label in _LABEL.findall(text))


def _clues(text: str) -> list[int]:
    return [16 * int(exact) + int(near) for exact, near in re.findall(r"●(\d) ○(\d)", text)]


def _label_and_value(line: str) -> tuple[str, str]:
    line = line.replace("█", " ").strip()
    label, _, value = line.partition("  " if "  " in line else " ")
    return label, " ".join(value.split())


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def is_edit(before: list[str], after: list[str]) -> bool:
    """The second is the same screen with something changed, and not a new one."""
    return sum(old != new for old, new in zip(before, after, strict=True)) <= 3


class Reader:
    def __init__(self, wires: Wires) -> None:
        self._wires = wires
        self._pages: list[bytes] = []
        self._lines: list[str] = []

    @property
    def lines(self) -> list[str]:
        pages = self._wires.oled.pages()
        if pages != self._pages:
            self._pages, self._lines = pages, self._wires.oled.text()
        return self._lines[:]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    # Any screen

    def says(self, words: str) -> bool:
        """In capitals or not, and wherever the lines break."""
        return words.casefold() in " ".join(self.text.split()).casefold()

    def blank(self) -> bool:
        return not any(self.lines)

    def garbled(self) -> bool:
        return "\ufffd" in self.text

    def title(self) -> str:
        return self.lines[0].strip("─▲▼ ")

    def notice(self) -> str:
        """Or else the line of help."""
        return self.lines[7]

    def holding(self) -> str:
        """What the button that is down will do, while its bar is part full."""
        return self.notice().rstrip("█░ ") if "█░" in self.notice() else ""

    def thinking(self) -> bool:
        return self.counting() or "Thinking" in self.text

    # Menus and pages

    def chosen(self) -> str:
        """The entry, with its value if it is a dial."""
        return next((line[1:] for line in self.lines if line.startswith("▶")), "")

    def value(self) -> str:
        return _label_and_value(self.chosen())[1]

    def at_main_menu(self) -> bool:
        return self.title() == "CODEBREAKER" and bool(self.chosen())

    def table(self) -> dict[str, str]:
        return dict(_label_and_value(line) for line in self.lines[1:7] if line)

    def problem_page(self) -> int:
        """Of the mistakes in settings.toml."""
        return _number(r"^settings.toml (\d+)/", self.title())

    # A game

    def progress(self) -> tuple[int, int]:
        """The number of the current row, and of the last one."""
        found = re.match(r"(?:[WB]\w* )?(\d+)/(\d+) ", self.lines[0])
        return (int(found[1]), int(found[2])) if found else (0, 0)

    def row_number(self) -> int:
        return self.progress()[0]

    def rows_allowed(self) -> int:
        return self.progress()[1]

    def in_game(self) -> bool:
        return bool(self.row_number() or self.browsed_row() or self.asking())

    def colour(self) -> int:
        words = re.findall("[a-z]+", self.lines[0])
        return next((_COLOURS[word] for word in words if word in _COLOURS), 0)

    def codes_left(self) -> int:
        return _number(r" (\d+)(?: left)?$", self.lines[0]) if self.row_number() else 0

    def counting(self) -> bool:
        return self.lines[0].endswith(("counting", "…"))

    def asking(self) -> bool:
        """A second CHECK is wanted."""
        return self.lines[0].startswith("CHECK again")

    def named_row(self) -> int:
        """The row that a question, a warning or a puzzle's refusal is about."""
        return _number(r"[Rr]ow (\d+)", self.notice())

    def hint(self) -> str:
        """Which kind has just been given: "code" or "probe"."""
        return {"Hint: could be it": "code", "Hint: only a probe": "probe"}.get(self.notice(), "")

    def browsed_row(self) -> int:
        return _number(r"^Copy from row (\d+)", self.lines[0])

    def latest_clue(self) -> int | None:
        return next(iter(_clues(self.text)), None)

    def won_in(self) -> int:
        return _number(r"(?i)^cracked in (\d+)", self.title())

    def lost(self) -> bool:
        return self.title() == "OUT OF ROWS"

    def review(self) -> tuple[list[tuple[int, ...]], int]:
        """Each row's number with the codes left before and after it, and the computer's rows."""
        rows = re.findall(r"(?m)^ ?(\d+) +(\d+) ▶ +(\d+)$", self.text)
        return sorted(tuple(map(int, row)) for row in rows), _number(r"rows: (\d+)", self.text)

    # Puzzles

    def puzzle_number(self) -> int:
        return _number(r"(?i)(?:puzzle |#)(\d+)", self.text)

    def stars(self) -> int:
        """This puzzle's."""
        return self.text.count("★")

    def total_stars(self) -> int:
        return _number(r"Stars won: (\d+)", self.text)

    # A duel

    def side(self) -> str:
        """Whose turn is on the screen."""
        return {"W": "white", "B": "black"}.get(self.lines[0][:1], "") if self.row_number() else ""

    def duel_result(self) -> str:
        found = re.match("(WHITE|BLACK) WINS|(DRAW)", self.title())
        return (found[1] or found[2]).lower() if found else ""

    def duel_clues(self) -> list[int]:
        """White's and Black's, after a round."""
        return _clues(self.text) if self.title().startswith("CLUES OF") else []

    def duel_score(self) -> list[int]:
        return [_number(rf"P{player} (\d+)", self.text) for player in (1, 2)]

    # Pegs, where the glass names them

    def current_row(self) -> str:
        """Also the player's own code in a duel, while it is asked for."""
        return _pegs(self.lines[1][2:])

    def cursor(self) -> int:
        starts = [found.start() for found in _LABEL.finditer(self.lines[1], 2)]
        return starts.index(self._wires.oled.highlights()[1][0])

    def listed_rows(self) -> dict[int, str]:
        """The played rows in view, by their numbers."""
        rows = [line for line in self.lines[2:7] if line[:2].strip().isdigit()]
        return {int(line[:2]): _pegs(line[2:]) for line in rows}

    def shown_code(self) -> str:
        """At the end of a solo game."""
        return _pegs(self.lines[2])

    def duel_rows(self) -> list[str]:
        """White's and Black's: their guesses after a round, and their codes at the end."""
        return [_pegs(line[2:]) for line in self.lines if line.startswith(("W:", "B:"))]

    def shows_pegs(self, row: str) -> bool:
        """Anywhere."""
        labels = {peg: label for label, peg in _LABELS.items()}
        return "".join(labels[peg] for peg in row) in self.text.replace(" ", "")
