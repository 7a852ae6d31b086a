"""Answers questions about the OLED. Nothing else that plays the toy knows where things are on it.

Rows of pegs are given as typed, with "." for a gap. A question that the screen does not answer
gives None, 0 or nothing.
"""

import re

from codebreaker_core import messages, words
from codebreaker_core.features.solo.words import JUNIOR_TIPS
from codebreaker_host.wires import Wires

_NAMES = "red yellow blue orange violet green brown aqua grey pink sky lime cyan"
_COLOURS = dict(zip(_NAMES.split(), [*range(1, 11), 8, 9, 7], strict=True))
_PEGS = ".123456789A"
_LABELS = dict(zip(re.findall("..", "ReYeBuOrViGnBrAqGyPi"), _PEGS[1:], strict=True))
_LABEL = re.compile("[A-Z][a-z]|[_1-9A]")
_TIPS = tuple(messages.TEXTS[tip].rpartition("}")[2] for tip in (*JUNIOR_TIPS, words.NOTES_TIP))
_FACT = r"(?:(\w) )?([a-z]+)\n(?:(Not in)|In) (?:the code|slot (\d))\n(See row.*)?"


def _pegs(text: str) -> str:
    labels = _LABEL.findall(re.split("[●○✗✓↔]", text)[0])
    return "".join(_LABELS.get(label, label) for label in labels).replace("_", ".")


def _clues(text: str) -> list[int]:
    """In any choice of marks: the exact count comes first."""
    found = re.findall(r"[●○✓](\d) [○●↔](\d)", text)
    return [16 * int(exact) + int(near) for exact, near in found]


def _label_and_value(line: str) -> tuple[str, str]:
    found = re.fullmatch(r"(\d+|\D+?) ([-\d].*)", re.sub(" ?█+ ?", " ", line))
    return (found[1], found[2]) if found else (line, "")


def _number(pattern: str, text: str) -> int:
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


def is_edit(before: list[str], after: list[str]) -> bool:
    """The second is the same screen with something changed, and not a new one."""
    headings = {re.sub(" [↻0-9A] [a-z]+$", "", lines[0]) for lines in (before, after)}
    turned_page = before[0].endswith("▸")
    return len(headings) == 1 and not turned_page or before[1:7] == after[1:7]


# On a shared toy, the main menu has the player's name.
_MAIN_TITLES = ("CODEBREAKER", "Rocket", "Heart", "Tree", "Car", "Moon", "Umbrella")


class Reader:
    def __init__(self, wires: Wires) -> None:
        self._wires = wires

    @property
    def lines(self) -> list[str]:
        return self._wires.oled.text()

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    # Any screen

    def says(self, phrase: str) -> bool:
        """In capitals or not, and wherever the lines break."""
        return phrase.casefold() in " ".join(self.text.split()).casefold()

    def blank(self) -> bool:
        return not any(self.lines)

    def garbled(self) -> bool:
        return "\ufffd" in self.text

    def title(self) -> str:
        return self.lines[0].removesuffix(" ▸")

    def notice(self) -> str:
        """Or whatever else is on the last line."""
        return self.lines[7]

    def holding(self) -> str:
        """What the button that is down will do, while its bar is part full."""
        return self.notice().rstrip("█░ ") if "█░" in self.notice() else ""

    def tip(self) -> bool:
        """One covers the last line, as it does now and then in a pause."""
        return bool(self.row_number()) and self.notice().endswith(_TIPS)

    def thinking(self) -> bool:
        return self.counting() or "Thinking" in self.text

    # Menus and pages

    def chosen(self) -> str:
        """The entry, with its value if it is a dial."""
        line = next((line[1:] for line in self.lines if line.startswith("▶")), "")
        return re.sub(" (↻|PLACE|↻\\+PLACE)$", "", line)

    def value(self) -> str:
        return self.chosen().partition("  ")[2]

    def at_main_menu(self) -> bool:
        return self.title() in _MAIN_TITLES and bool(self.chosen())

    def more_pages(self) -> bool:
        return self.lines[0].endswith(" ▸")

    def table(self) -> dict[str, str]:
        """The lines of it that are in view."""
        return dict(_label_and_value(line) for line in self._lines_of_text() if line)

    def problem_page(self) -> int:
        """Of the mistakes in settings.toml."""
        return _number(r"^settings.toml (\d+)/", self.title())

    # A game

    def progress(self) -> tuple[int, int]:
        """The number of the current row, and of the last one."""
        found = re.match(r"(?:[WB] )?(\d+)/(\d+) ", self.lines[0])
        return (int(found[1]), int(found[2])) if found else (0, 0)

    def row_number(self) -> int:
        return self.progress()[0]

    def rows_allowed(self) -> int:
        return self.progress()[1]

    def in_game(self) -> bool:
        return bool(self.row_number() or self.browsed_row() or self.asking())

    def colour(self) -> int:
        """By its digit, or by its name."""
        if self.notes():
            return _COLOURS[self.lines[0].split()[-1]]
        found = re.search(r"([↻✗0-9A]) ([a-z]+)$", self.lines[0])
        if not found:
            return 0
        return _COLOURS[found[2]] if found[1] in "↻✗" else int(found[1], 16) or 10

    def codes_left(self) -> int:
        """Only a large number goes without its word."""
        found = re.search(r"(\d+) codes?$|(\d{3,})$", self.notice())
        return int(found[1] or found[2]) if found and self.row_number() else 0

    def counting(self) -> bool:
        return bool(self.lines[0]) and self.notice().endswith(("counting", "…"))

    def asking(self) -> bool:
        """A second CHECK is wanted."""
        return self.says("CHECK again")

    def named_row(self) -> int:
        """The row that a question, a warning or a puzzle's refusal is about."""
        return _number(r"[Rr]ow (\d+)", self.title())

    def hint(self) -> str:
        """Which kind has just been given: "code" or "probe"."""
        return {"Hint: could be it": "code", "Hint: a useful test": "probe"}.get(self.notice(), "")

    def browsed_row(self) -> int:
        return _number(r"^Copy from row (\d+)", self.lines[0])

    def latest_clue(self) -> int | None:
        return next(iter(_clues(self.text)), None)

    def clues(self) -> dict[int, int]:
        """The large one or a list, by the numbers of their rows, the newest first."""
        lines = self.lines[2:7]
        numbered = (re.match(r"Row (\d+) (.*)", line) for line in lines)
        if found := {int(row[1]): clue for row in numbered if row for clue in _clues(row[2])}:
            return found
        clues = _clues("\n".join(line for line in lines if re.match("(Last )?[●○✓]", line)))
        # A puzzle's list has all its rows.
        newest = (
            self.row_number() - 1 if self.row_number() else _number(r"^Row (\d+)", self.notice())
        )
        return dict(zip(range(newest or len(clues), 0, -1), clues, strict=False))

    def bands(self) -> dict[int, str]:
        """The same, with each clue as its marks."""
        return {row: "●" * (clue >> 4) + "○" * (clue & 15) for row, clue in self.clues().items()}

    def junior_marks(self) -> str:
        """The latest row's, peg by peg."""
        return re.sub("^.*(PLACE|CHECK|'s go) ?", "", self.notice()).replace(" ", "")

    def won_in(self) -> int:
        return _number(r"(?m)^(\d+) row", self.text) if self.title() == "CRACKED!" else 0

    def lost(self) -> bool:
        return self.title().startswith("Good try!")

    def reviewed(self) -> tuple[int, ...]:
        """The row's number, and the codes left before and after it."""
        return tuple(_number(r"(\d+)", self.lines[line]) for line in (0, 2, 4))

    def verdict(self) -> str:
        """On the reviewed row's skill and luck, or "…" until the toy knows."""
        return self.notice().removesuffix(" ▸")

    def pegs_and_clues(self) -> list[tuple[str, int]]:
        """Each line that has both, from the top."""
        return [(_pegs(line), _clues(line)[0]) for line in self.lines[1:] if _clues(line)]

    def bars(self) -> list[tuple[float, bool, int]]:
        """The review's two: each figure, whether it is an estimate, and its bar's length."""
        found = re.findall(r"(about |~)?([\d.]+)(?: codes?)?\n+(█+)", self.text)
        return [(float(figure), bool(about), len(bar)) for about, figure, bar in found]

    # Notes and reasons

    def struck(self) -> bool:
        """The chosen colour is, for the cursor's slot."""
        return "✗" in self.lines[0]

    def notes(self) -> str:
        """A sign for each colour in view."""
        return self.lines[4].replace(" ", "") if re.match("All slots|Slot ", self.title()) else ""

    def fact(self) -> tuple[str, int, int | None, tuple[int, ...]] | None:
        """As the solver has it, with the rows that are named."""
        found = re.search(_FACT, "\n".join(filter(None, self.lines)))
        if not found:
            return None
        colour = _PEGS.index(found[1]) if found[1] else _COLOURS[found[2]]
        slot = int(found[4]) - 1 if found[4] else None
        kind = (("present", "absent"), ("at", "not at"))[slot is not None][bool(found[3])]
        return kind, colour, slot, tuple(int(row) - 1 for row in re.findall(r"\d+", found[5] or ""))

    def guessed_row(self) -> str:
        """The toy's, while it waits for the clue."""
        waiting = re.match(r"Row \d", self.title()) and "↻" in self.lines[4]
        return _pegs(self.lines[2]) if waiting else ""

    # Puzzles

    def puzzle_number(self) -> int:
        return _number(r"(?i)(?:puzzle |#)(\d+)", self.text)

    def stars(self) -> int:
        """This puzzle's, or this win's."""
        found = re.search("[★☆ ]{3,}", self.text.replace(" ", ""))
        return found[0].count("★") if found else 0

    def total_stars(self) -> int:
        return _number(r"(\d+)★$", self.notice())

    # A duel

    def side(self) -> str:
        """Whose turn is on the screen."""
        return {"W": "white", "B": "black"}.get(self.lines[0][:1], "") if self.row_number() else ""

    def duel_result(self) -> str:
        found = re.match("(WHITE|BLACK) WINS|(DRAW)", self.title())
        return (found[1] or found[2]).lower() if found else ""

    def duel_clues(self) -> list[int]:
        """White's and Black's, after a round or at the end."""
        return _clues("\n".join(self._by_side()) or self.lines[4] * self.lines[4].startswith("W "))

    def duel_score(self) -> list[int]:
        found = re.search(r"(?:P1|You): (\d+) \w+: (\d+)", self.text)
        return [int(found[1]), int(found[2])] if found else []

    # Pegs, where the glass names them

    def setting_code(self) -> bool:
        return self.lines[0].startswith("⚿")

    def current_row(self) -> str:
        """While labels are on and the row is begun, and when a code is set."""
        return _pegs(self.lines[4 if self.setting_code() else 2])

    def cursor(self) -> int:
        starts = [found.start() for found in _LABEL.finditer(self.lines[2])]
        return starts.index(self._wires.oled.highlights()[2][0])

    def listed_rows(self) -> list[str]:
        """The played rows that are named with their clues, the newest first."""
        return [_pegs(line) for line in self._lines_of_text() if re.search("[●○✗]", line)]

    def shown_code(self) -> str:
        """At the end of a lost game, or a duellist's own while it is asked for."""
        return _pegs(self.lines[3] or self.lines[4])

    def duel_codes(self) -> list[str]:
        """White's and Black's, at the end, in turn with the last clues."""
        return [_pegs(line) for line in self._by_side() if not _clues(line)]

    def shows_pegs(self, row: str) -> bool:
        """Anywhere, in letters or in digits."""
        labels = {peg: label for label, peg in _LABELS.items()}
        text = self.text.replace(" ", "")
        return "".join(labels[peg] for peg in row) in text or row in text

    def _lines_of_text(self) -> list[str]:
        """The three under the title."""
        return [self.lines[index] for index in (2, 4, 7)]

    def _by_side(self) -> list[str]:
        return [line[6:] for line in self.lines if re.match("(White|Black) [●○A-Z1-9]", line)]
