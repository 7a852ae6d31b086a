"""Plays a simulated toy as a person does: reads the OLED, then works the knob and the buttons."""

import re

from codebreaker_host.board import Board
from codebreaker_host.colours import NAMES

_COLOURS = dict(zip(NAMES, range(1, 11), strict=True)) | {
    "cyan": 7,
    "sky": 8,
    "navy": 8,
    "white": 9,
}
_PEGS = ".123456789A"


def pegs(typed: str) -> bytes:
    return bytes(map(_PEGS.index, typed))


def typed(row: bytes) -> str:
    return "".join(_PEGS[peg] for peg in row)


class Player:
    def __init__(self, board: Board) -> None:
        self.board = board

    @property
    def lines(self) -> list[str]:
        return self.board.wires.oled.text()

    @property
    def screen(self) -> str:
        return "\n".join(self.lines)

    def settle(self) -> None:
        """Until the OLED has stood still for a moment."""
        before = None
        while before != self.lines:
            before = self.lines
            self.board.wait(40)
            self.board.wait_while_loading()

    def wait_for(self, words: str, limit: float = 30_000) -> None:
        self.board.wait_for(lambda: words in self.screen, limit, f"show {words!r}")
        self.settle()

    def wait_for_coach(self) -> None:
        self.settle()
        thinking = re.compile("counting|Thinking|^.*…\n")
        self.board.wait_for(lambda: not thinking.search(self.screen), 30_000, "finish thinking")
        self.settle()

    def press(self, *names: str) -> None:
        for name in names:
            self.board.press(name)
            self.settle()

    def hold(self, name: str, milliseconds: float = 700) -> None:
        self.board.hold(name, milliseconds)
        self.settle()

    def turn(self, clicks: int) -> None:
        self.board.turn(clicks)
        self.settle()

    def point_at(self, label: str) -> str:
        """Returns the menu's line."""
        for _ in range(20):
            for line in self.lines:
                if line.startswith("▶" + label):
                    return line
            self.turn(1)
        raise LookupError(f"no menu entry {label!r} on this screen:\n{self.screen}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press("place")

    def dial(self, label: str, value: str) -> None:
        for _ in range(30):
            if self.point_at(label).endswith(" " + value):
                return
            self.press("right")
        raise LookupError(f"{label} cannot be set to {value!r}:\n{self.screen}")

    def colour(self) -> int:
        """The chosen one, by its name in the header."""
        for word in re.findall("[a-z]+", self.lines[0]):
            if word in _COLOURS:
                return _COLOURS[word]
        raise LookupError(f"no colour is named on this screen:\n{self.screen}")

    def place(self, row: str) -> None:
        for peg in pegs(row):
            if peg:
                self.board.turn(peg - self.colour())
            self.press("place" if peg else "right")

    def play(self, *rows: str) -> None:
        """Each is placed and confirmed, twice if the toy asks."""
        for row in rows:
            self.place(row)
            self.press("check")
            if self.lines[0].startswith("CHECK again"):
                self.press("check")

    def last_clue(self) -> int:
        found = re.search(r"●(\d) ○(\d)", self.screen)
        assert found, self.screen
        return 16 * int(found[1]) + int(found[2])

    def give_up(self, label: str = "Give up") -> None:
        self.hold("check")
        self.choose(label, "Yes")
