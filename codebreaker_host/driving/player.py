"""Plays a simulated toy as a person does: reads the OLED, then works the knob and the buttons."""

from collections.abc import Callable

from codebreaker_host.boards.board import Board
from codebreaker_host.driving.reader import Reader
from codebreaker_host.wires.notices import held_up

_PEGS = ".123456789A"


def pegs(typed: str) -> bytes:
    return bytes(map(_PEGS.index, typed))


def typed(row: bytes) -> str:
    return "".join(_PEGS[peg] for peg in row)


class Player:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.glass = Reader(board.wires)

    @property
    def lines(self) -> list[str]:
        return self.glass.lines

    @property
    def screen(self) -> str:
        return self.glass.text

    def settle(self) -> None:
        """Until the OLED has stood still for a moment."""
        wires, patience = self.board.wires, 3
        while True:
            before = wires.oled.pages()
            self.board.wait(40)
            if wires.oled.pages() != before:
                continue
            if held_up(self.lines):
                self.board.wait_while_loading()
            elif patience and self.glass.garbled():  # a frame of the grid may come between pages
                patience -= 1
            else:
                return

    def wait_for(self, words: str, limit: float = 30_000) -> None:
        self.board.wait_for(lambda: words in self.screen, limit, f"show {words!r}")
        self.settle()

    def wait_until(self, question: Callable[[], object], limit: float = 30_000) -> None:
        self.board.wait_for(lambda: bool(question()), limit, "show what was awaited")
        self.settle()

    def wait_for_coach(self) -> None:
        def done() -> bool:
            return not (self.glass.thinking() or self.glass.tip())  # a tip hides the count

        def still_done() -> bool:
            if done():
                self.settle()
            return done()

        self.settle()
        self.board.wait_for(still_done, 30_000, "finish thinking")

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
            if self.glass.chosen().startswith(label):
                return "▶" + self.glass.chosen()
            self.turn(1)
        raise LookupError(f"no menu entry {label!r} on this screen:\n{self.screen}")

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.point_at(label)
            self.press("place")

    def dial(self, label: str, value: str) -> None:
        for _ in range(30):
            self.point_at(label)
            if f" {self.glass.value()}".endswith(" " + value):
                return
            self.press("right")
        raise LookupError(f"{label} cannot be set to {value!r}:\n{self.screen}")

    def colour(self) -> int:
        """The chosen one, by its name in the header."""
        if colour := self.glass.colour():
            return colour
        raise LookupError(f"no colour is named on this screen:\n{self.screen}")

    def place(self, row: str) -> None:
        if not self.glass.browsed_row() and (
            self.glass.named_row() or self.glass.asking()
        ):  # it stands in place of the colour
            self.board.turn(1)
            self.turn(-1)
        for peg in pegs(row):
            if peg:
                self.board.turn(peg - self.colour())
            self.press("place" if peg else "right")

    def play(self, *rows: str) -> None:
        """Each is placed and confirmed, twice if the toy asks."""
        for row in rows:
            self.place(row)
            self.press("check")
            if self.glass.asking():
                self.press("check")

    def last_clue(self) -> int:
        clue = self.glass.latest_clue()
        assert clue is not None, self.screen
        return clue

    def give_clue(self, clue: int) -> None:
        """To the toy's guess, once that is there."""
        self.wait_until(self.glass.guessed_row)
        self.turn((clue >> 4) - (self.last_clue() >> 4))
        self.press("right")
        self.turn((clue & 15) - (self.last_clue() & 15))
        self.press("check")

    def give_up(self, label: str = "Give up") -> None:
        self.hold("check")
        self.choose(label, "Yes")
